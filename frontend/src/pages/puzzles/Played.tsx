import { ui } from "../../kit/ui";
import type { Trick } from "../../protocol";
import type { Cast } from "../../table/game/cast";
import { Cards } from "../study/Cards";
import styles from "./Played.module.css";

type Props = { tricks: (Pick<Trick, "plays"> & Partial<Trick>)[]; first: number; cast: Cast };

/** Tricks, a row each, with the cards in the order that they were played. `first` is the first one's number. */
export function Played({ tricks, first, cast: { shorts, members } }: Props) {
  return (
    <ol class={styles.tricks} data-part="tricks">
      {tricks.map(({ plays, winner }, index) => (
        <li key={index}>
          <span class={styles.number}>
            Trick <b>{first + index}</b>
          </span>
          {plays.map(([seat, card]) => (
            <span
              key={seat}
              class={styles.play}
              style={{ "--side": members[seat]?.ring }}
              data-won={seat === winner || undefined}
            >
              <small>{shorts[seat]}</small>
              <Cards cards={[card]} />
              {seat === winner ? <b>Won</b> : <span class={ui.unseen}>,</span>}
            </span>
          ))}
        </li>
      ))}
    </ol>
  );
}
