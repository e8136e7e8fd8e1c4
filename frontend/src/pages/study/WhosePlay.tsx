import { Face, Name } from "../../kit/Face";
import type { Story } from "../../protocol";
import { whoIs } from "./seats";
import styles from "./WhosePlay.module.css";

type Props = { story: Story; player: number; onChoose: (player: number) => void };

/** Everyone who played a hand of the game, to choose one from. */
export function WhosePlay({ story: { cast }, player, onChoose }: Props) {
  if (cast.length < 2) return null;
  return (
    <fieldset>
      <legend class={styles.legend}>Whose play</legend>
      <div class={styles.cast}>
        {cast.map((member, index) => (
          <button key={index} type="button" aria-pressed={index === player} onClick={() => onChoose(index)}>
            <Face {...whoIs(member)} />
            <span>
              <Name {...whoIs(member)} />
            </span>
          </button>
        ))}
      </div>
    </fieldset>
  );
}
