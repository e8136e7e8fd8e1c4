import { Face } from "../../kit/Face";
import { List } from "../../kit/LinkRow";
import type { Frame } from "../../protocol";
import { Cards } from "./Cards";
import { type Seated, whoIs } from "./seats";
import styles from "./Tricks.module.css";

type Props = { frames: Frame[]; at: number; seats: Seated[]; names: string[]; onChoose: (step: number) => void };

/** The hand's tricks, each a way to jump to its end. */
export function Tricks({ frames, at, seats, names, onChoose }: Props) {
  const ends = frames.flatMap(({ trick, winner }, step) => (winner === null ? [] : [{ trick, winner, step }]));
  const current = ends.find(({ trick, step }) => at <= step && at > step - trick.length);
  return ends.length ? (
    <List>
      {ends.map((end, index) => {
        const winner = seats[end.winner] as Seated;
        return (
          <li key={end.step}>
            <button
              type="button"
              class={styles.trick}
              aria-current={end === current}
              onClick={() => onChoose(end.step)}
            >
              <Face {...whoIs(winner)} ring={winner.ring} />
              <span class={styles.words}>
                <b>Trick {index + 1}</b> <span>{names[end.winner]}</span>
              </span>
              <Cards cards={end.trick.map(([, card]) => card)} />
            </button>
          </li>
        );
      })}
    </List>
  ) : null;
}
