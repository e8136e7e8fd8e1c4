import { Cards } from "./Cards";
import type { Frame } from "./story";

type Props = { frames: Frame[]; at: number; names: string[]; onChoose: (frame: number) => void };

/** The hand's tricks, each a way to jump to its end. */
export function Tricks({ frames, at, names, onChoose }: Props) {
  const ends = frames.flatMap(({ trick, winner }, index) => (winner === null ? [] : [{ trick, winner, index }]));
  return ends.length ? (
    <ol class="part-list stepper-tricks" aria-label="Tricks">
      {ends.map(({ trick, winner, index }, number) => (
        <li key={index}>
          <button type="button" class="part-link" aria-current={index === at} onClick={() => onChoose(index)}>
            <span class="part-words small">
              <b>Trick {number + 1}</b> <span class="muted">to {names[winner]}</span>
            </span>
            <Cards cards={trick.map(([, card]) => card)} />
          </button>
        </li>
      ))}
    </ol>
  ) : null;
}
