import { withNames } from "../../kit/words";
import type { Decision } from "../../protocol";
import styles from "./Verdict.module.css";

export const VERDICTS = { same: "As Sharp would", "toss-up": "Toss-up", slip: "Small slip", mattered: "It mattered" };

/** Hundredths only where tenths would show nothing. */
export function points(amount: number): string {
  return Math.abs(amount).toFixed(Math.abs(amount) < 0.095 ? 2 : 1);
}

export function VerdictTag({ verdict, children }: Pick<Decision, "verdict"> & { children?: string }) {
  return (
    <span class={styles.tag} data-verdict={verdict}>
      {children ?? VERDICTS[verdict]}
    </span>
  );
}

type Props = { decision: Decision; seat: number; names: string[] };

export function Verdict({ decision: { verdict, best, cost, reason }, seat, names }: Props) {
  const instead = withNames(
    best,
    names.map((name, each) => (each === seat ? "Sharp" : name)),
  );
  const gap = verdict === "toss-up" ? "but it is too close to call" : `which is about ${points(cost)} points better`;
  return (
    <p class={styles.verdict} data-part="verdict">
      <VerdictTag verdict={verdict} /> {verdict !== "same" && `${instead}, ${gap}.`}
      {reason.split("\n").map((line) => (
        <span key={line} class={styles.reason} data-apart={verdict !== "same" || undefined}>
          {` ${line}`}
        </span>
      ))}
    </p>
  );
}
