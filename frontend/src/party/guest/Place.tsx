import { Face } from "../../kit/Face";
import { Mat } from "../../kit/Panel";
import type { PartyTable } from "../../protocol";
import { Names } from "../Names";
import { useRoom } from "../room";
import styles from "./Place.module.css";

/** Where to sit, seen from the reader's own chair. */
export function Place({ table }: { table: PartyTable }) {
  const { party, who } = useRoom();
  const own = table.seats.indexOf(party.me);
  const clockwise = [0, 1, 2, 3].map((step) => table.seats[(own + step) % 4]);
  return (
    <Mat class={styles.place} data-part="place" role="status">
      <h2>
        <small>{party.settings.cards === "real" ? "Go to" : "You’re at"}</small> Table {table.number}
      </h2>
      <div class={styles.chairs}>
        {clockwise.map((id, step) => (
          <p key={step} data-chair={step}>
            <Face {...who(id)} ring={`var(--side-${step % 2})`} />
            <b>{id ? <Names of={[id]} you /> : "Bot"}</b>
          </p>
        ))}
      </div>
      <p>
        Your partner is{" "}
        <b>
          <Names of={[clockwise[2]]} />
        </b>
      </p>
    </Mat>
  );
}
