import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../kit/api";
import { Button } from "../../kit/Button";
import { recentDayName } from "../../kit/days";
import { Faces } from "../../kit/Face";
import { Icon } from "../../kit/Icon";
import { LinkRow, List } from "../../kit/LinkRow";
import { Panel, Tag } from "../../kit/Panel";
import type { Fetched } from "../../kit/useReply";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import { counted, isolated, listed } from "../../kit/words";
import type { ListedTable } from "../../protocol";
import styles from "./YourTables.module.css";

const SHOWN_AT_FIRST = 3;
const FACES_SHOWN = 3;

function titleOf(table: ListedTable): string {
  return table.kind.title || table.game_name;
}

/** Whoever else is there, people before bots. */
function othersAt({ seats }: ListedTable) {
  return seats.filter(({ mine }) => !mine).sort((one, other) => Number(one.bot) - Number(other.bot));
}

function withWhom(table: ListedTable): string {
  const others = othersAt(table);
  const people = others.filter(({ bot }) => !bot).map(({ name }) => isolated(name));
  const bots = others.length - people.length;
  if (others.length) return `with ${listed(bots ? [...people, counted(bots, "bot")] : people)}`;
  return table.seats.length > 1 ? "on this device" : "on your own";
}

function newsOf(table: ListedTable): string {
  if (table.your_turn) return "Your turn";
  if (table.status === "playing") return table.turn ? `${isolated(table.turn)}’s turn` : "In play";
  if (table.status === "finished") return "Finished";
  return table.game_number ? "Between games" : "Not started";
}

/** "6 to 4", the reader's side first. More sides than two make too long a line. */
function scoreOf({ scores }: ListedTable): string {
  return scores.length === 2 ? `, ${scores.join(" to ")}` : "";
}

function Company({ table }: { table: ListedTable }) {
  const others = othersAt(table);
  return <Faces of={(others.length ? others : table.seats).slice(0, FACES_SHOWN)} class={styles.company} />;
}

/** The way back to a game that is going on. */
export function LiveTable({ table }: { table: ListedTable }) {
  return (
    <a class={styles.live} href={`/t/${table.code}`}>
      <Company table={table} />
      <span class={styles.words}>
        <b>Back to your game</b>{" "}
        <small>
          {newsOf(table)} · {titleOf(table)}
          {scoreOf(table)}
        </small>
      </span>
      <Icon name="next" />
    </a>
  );
}

type Props = { tables: Fetched<ListedTable[]>; hidden: ListedTable[]; setHidden: (hidden: ListedTable[]) => void };

export function YourTables({ tables: { reply: tables = [], error, again }, hidden, setHidden }: Props) {
  const [all, setAll] = useState(false);
  const hiding = useTask();
  const setHiding = (table: ListedTable, hide: boolean) =>
    hiding.run(async () => {
      await api(`/api/tables/${table.code}/hide`, { hidden: hide });
      setHidden(hide ? [...hidden, table] : hidden.filter(({ code }) => code !== table.code));
    });

  if (error) {
    return (
      <Panel>
        <p role="alert">Your tables could not be listed. {error.message}</p>
        <Button onClick={again}>Try again</Button>
      </Panel>
    );
  }
  if (!tables.length) return null;
  const shown = SHOWN_AT_FIRST + hidden.length;
  return (
    <section class={styles.tables}>
      <h2>Your tables</h2>
      <List>
        {(all ? tables : tables.slice(0, shown)).map((table) => {
          const isHidden = hidden.some(({ code }) => code === table.code);
          return <Row key={table.code} table={table} hidden={isHidden} onToggle={() => setHiding(table, !isHidden)} />;
        })}
      </List>
      <Refusal text={hiding.error} />
      {tables.length > shown && (
        <Button kind="link" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? "Show fewer" : `Show all ${tables.length}`}
        </Button>
      )}
    </section>
  );
}

function Row({ table, hidden, onToggle }: { table: ListedTable; hidden: boolean; onToggle: () => void }) {
  const holder = useRef<HTMLSpanElement>(null);
  const was = useRef(hidden);
  // The button that was pressed is replaced, and the keyboard must not lose its place.
  useEffect(() => {
    if (was.current !== hidden) holder.current?.querySelector("button")?.focus();
    was.current = hidden;
  }, [hidden]);
  if (hidden) {
    return (
      <li class={styles.hidden}>
        <p role="status">Hidden from this list. Its link still works.</p>
        <span ref={holder}>
          <Button onClick={onToggle}>Undo</Button>
        </span>
      </li>
    );
  }
  const day = recentDayName(new Date(table.changed_at * 1000));
  return (
    <LinkRow
      href={`/t/${table.code}`}
      title={titleOf(table) + scoreOf(table)}
      detail={`${day} · ${withWhom(table)}`}
      picture={<Company table={table} />}
      after={
        <span ref={holder}>
          <Button kind="quiet" aria-label={`Hide ${titleOf(table)} ${withWhom(table)}`} onClick={onToggle}>
            <Icon name="close" class={styles.cross} />
          </Button>
        </span>
      }
    >
      <Tag bright={table.your_turn}>{newsOf(table)}</Tag>
    </LinkRow>
  );
}
