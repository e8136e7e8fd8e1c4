import { recentDayName } from "../../kit/days";
import { Icon } from "../../kit/Icon";
import { Tag } from "../../kit/Panel";
import { ui } from "../../kit/ui";
import type { ClubResult } from "../../protocol";
import styles from "./Results.module.css";
import { dateOf, namesOf, sourceOf } from "./season";

/** One result: when and where, and then each side with its score, the winners first. It may stand in a button. */
export function Scoreboard({ result }: { result: ClubResult }) {
  const sides = [...result.sides].sort((one, other) => Number(other.won) - Number(one.won));
  const tied = !sides.some((side) => side.won);
  const note = result.struck ? "Struck" : result.abandoned ? "Ended early" : tied ? "Tie" : "";
  return (
    <span class={styles.scoreboard} data-struck={result.struck || undefined}>
      <span class={styles.when}>
        <span>{`${recentDayName(dateOf(result.at))} · ${sourceOf(result)}`}</span> {note && <Tag>{note}</Tag>}
      </span>
      {sides.map((side, place) => (
        <span key={place} class={styles.side} data-won={side.won || undefined}>
          {" "}
          <span>{namesOf(side)}</span>
          {side.won && <Icon name="check" />}
          {side.won && <span class={ui.unseen}> won with</span>} <b>{String(side.score).replace("-", "−")}</b>
        </span>
      ))}
    </span>
  );
}
