import { Faces } from "../../kit/Face";
import { ui } from "../../kit/ui";
import { isolated, listed } from "../../kit/words";
import type { SideScore } from "../../protocol";
import styles from "./Standings.module.css";
import { sideColor, THE_DECK, whoIs } from "./seats";

export function scoreText(score: number): string {
  return String(score).replace("-", "−");
}

/** Each side's faces, names and score, with the winners picked out. */
export function Standings({ sides }: { sides: SideScore[] }) {
  return (
    <ul class={styles.standings} aria-label="Score" data-part="standings">
      {sides.map(({ players, score, won }, side) => {
        const who = players.length ? players : [THE_DECK];
        const mood = won ? "glad" : undefined;
        return (
          <li key={side} data-won={won || undefined}>
            <Faces of={who.map((player) => ({ ...whoIs(player), ring: sideColor(side), mood }))} />
            <span class={styles.names} translate={false}>
              {listed(who.map(({ name }) => isolated(name)))}
            </span>{" "}
            <b class={styles.score}>
              {won && <small>Won </small>}
              {score === null ? <span class={ui.unseen}>no score</span> : scoreText(score)}
            </b>
          </li>
        );
      })}
    </ul>
  );
}
