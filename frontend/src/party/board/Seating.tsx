import { Faces } from "../../kit/Face";
import { Icon } from "../../kit/Icon";
import { ui } from "../../kit/ui";
import type { PartyTable } from "../../protocol";
import { useRoom } from "../room";
import { pairAt, SIDES } from "../words";
import { BoardName } from "./BoardName";
import styles from "./board.module.css";
import { usePages } from "./usePages";

/** Up to this many tables have a line each, with faces and scores. More go in two columns. */
export const ROOMY = 6;
const GRAND = 2;
const CROWDED = 14;

export function Seating() {
  const { party, who } = useRoom();
  const { shown, size, label } = usePages(party.tables, CROWDED);
  const roomy = party.tables.length <= ROOMY;
  return (
    <>
      <ol
        class={styles.tables}
        data-part="seating"
        data-roomy={roomy || undefined}
        data-grand={party.tables.length <= GRAND || undefined}
        style={{ "--rows": roomy ? size : Math.ceil(size / 2) }}
      >
        {shown.map((table) => (
          <li key={table.number} data-surface="felt" data-done={table.done || undefined}>
            <b>
              <span class={ui.unseen}>Table </span>
              {table.number}
            </b>
            {SIDES.map((side) => (
              <p key={side} style={{ "--side": `var(--side-${side})` }}>
                {roomy && <Faces of={pairAt(table, side).map((id) => ({ ...who(id), ring: "var(--side)" }))} />}
                <span class={styles.pair}>
                  {pairAt(table, side).map((id, place) => (
                    <BoardName key={place} name={who(id).name} />
                  ))}
                </span>
              </p>
            ))}
            {roomy ? <State table={table} /> : table.done && <Icon name="check" />}
          </li>
        ))}
      </ol>
      {label && (
        <p class={styles.byes}>
          Tables {shown[0]?.number} to {shown[shown.length - 1]?.number} of {party.tables.length}
        </p>
      )}
    </>
  );
}

function State({ table: { number, points, done } }: { table: PartyTable }) {
  const progress = useRoom().progressAt(number);
  if (points) return <strong>{points.join("–")}</strong>;
  return <small>{done ? "Done" : progress ? `Hand ${progress.hand}` : "Playing"}</small>;
}
