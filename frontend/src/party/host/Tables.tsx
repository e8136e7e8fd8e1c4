import { useState } from "preact/hooks";
import { Select } from "../../kit/fields";
import { Icon } from "../../kit/Icon";
import { List } from "../../kit/LinkRow";
import { Tag } from "../../kit/Panel";
import { Sheet } from "../../kit/Sheet";
import { ui } from "../../kit/ui";
import { Waiting } from "../../kit/Waiting";
import type { PartyTable } from "../../protocol";
import { Names } from "../Names";
import { upTo } from "../new/fields";
import { useRounds } from "../results/rounds";
import { useRoom } from "../room";
import { pairAt, SIDES } from "../words";
import styles from "./host.module.css";
import { TableTools } from "./TableTools";

/** The tables of any round, each a tap from its score. */
export function Tables() {
  const { party } = useRoom();
  const [round, setRound] = useState(party.round);
  const [opened, open] = useState<number>();
  const earlier = useRounds(round < party.round);
  const shown = round < party.round ? earlier.reply?.rounds[round - 1] : party;
  const table = shown?.tables.find(({ number }) => number === opened);
  const rounds = upTo(party.round).map((value) => ({ value, label: `Round ${value}` }));
  return (
    <section class={ui.stack} aria-label="Tables" data-part="tables">
      {rounds.length > 1 ? (
        <div class={styles.round}>
          <Select label="Tables of" choices={rounds} value={round} onChange={setRound} />
        </div>
      ) : (
        <h2>Tables</h2>
      )}
      {shown ? (
        <List>
          {shown.tables.map((each) => (
            <Row key={each.number} table={each} onClick={() => open(each.number)} />
          ))}
        </List>
      ) : (
        <Waiting on={earlier} />
      )}
      {!!shown?.byes.length && (
        <p>
          <b>Sitting out:</b> <Names of={shown.byes} />
        </p>
      )}
      {table && (
        <Sheet title={`Round ${round}, table ${table.number}`} onClose={() => open(undefined)}>
          <TableTools {...{ round, table }} onDone={() => open(undefined)} />
        </Sheet>
      )}
    </section>
  );
}

function Row({ table, onClick }: { table: PartyTable; onClick: () => void }) {
  return (
    <li>
      <button
        type="button"
        class={styles.table}
        data-table={table.number}
        data-done={table.done || undefined}
        onClick={onClick}
      >
        <b>
          <span class={ui.unseen}>Table </span>
          {table.number}
        </b>{" "}
        <span class={styles.sides}>
          {SIDES.map((side) => (
            <span key={side}>
              <span>
                <Names of={pairAt(table, side)} />
              </span>{" "}
              <b>{table.points?.[side]}</b>{" "}
            </span>
          ))}
        </span>
        {table.points ? <Icon name="pencil" /> : <State table={table} />}
      </button>
    </li>
  );
}

function State({ table }: { table: PartyTable }) {
  const { party, progressAt } = useRoom();
  if (table.done) return <Tag>Done</Tag>;
  if (party.settings.cards === "real") {
    return (
      <Tag bright={table.entries.length > 1}>
        {["Add score", "Not agreed"][table.entries.length] ?? "Scores differ"}
      </Tag>
    );
  }
  const progress = progressAt(table.number);
  if (progress?.waiting_for) return <Tag bright>Held up</Tag>;
  return <Tag>{progress ? `Hand ${progress.hand} of ${progress.hands}` : "Playing"}</Tag>;
}
