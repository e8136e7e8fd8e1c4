import { Faces, type Who } from "../../kit/Face";
import { ui } from "../../kit/ui";
import { isolated, listed } from "../../kit/words";
import styles from "./Records.module.css";

export type WinRecord = { who: Who[]; games: number; wins: number; losses?: number };

/** People, each with a bar of the games won. */
export function Records({ records }: { records: WinRecord[] }) {
  return (
    <ol class={styles.records}>
      {records.map(({ who, games, wins, losses = 0 }, place) => (
        <li key={place}>
          <Faces of={who} />
          <b>{listed(who.map(({ name }) => isolated(name)))}</b>{" "}
          <span class={ui.small}>{`Won ${wins} of ${games}`}</span>
          <span class={styles.bar} style={{ "--won": wins / games, "--lost": losses / games }} />
        </li>
      ))}
    </ol>
  );
}
