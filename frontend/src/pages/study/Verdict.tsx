import type { Decision } from "./story";

const VERDICTS = { same: "As Sharp would", "toss-up": "Toss-up", slip: "Small slip", mattered: "It mattered" };

/** Hundredths only where tenths would show nothing. */
export function points(amount: number): string {
  return Math.abs(amount).toFixed(Math.abs(amount) < 0.095 ? 2 : 1);
}

export function Verdict({ decision: { verdict, best, cost, reason } }: { decision: Decision }) {
  const gap = verdict === "toss-up" ? "but it is too close to call" : `worth about ${points(cost)} points more`;
  return (
    <p class="study-verdict">
      <span class={`part-tag ${verdict === "mattered" ? "bright" : ""}`}>{VERDICTS[verdict]}</span>{" "}
      {verdict !== "same" && `${best.replace(/^\{\d\}/, "Sharp")}, ${gap}. `}
      {verdict !== "toss-up" && <span class="muted">{reason}</span>}
    </p>
  );
}
