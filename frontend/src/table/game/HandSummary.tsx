import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import type { Summary } from "../../kit/protocol";
import { signed, withNames } from "../../kit/words";
import { useHere } from "../context";
import { offerFocus } from "../device";
import { oursFirst, points, sideName, total } from "../scores/sides";
import { LastTrick, WhoPlayedWhat } from "./LastTrick";

export function HandSummary({ summary, carryOn }: { summary: Summary; carryOn(): void }) {
  const { table, names } = useHere();
  const [recalling, recall] = useState(false);
  return (
    <section class="table-summary" aria-labelledby="headline">
      {summary.last_trick && <WhoPlayedWhat trick={summary.last_trick} />}
      <div class="panel stack">
        <h2 id="headline">{withNames(summary.headline, names)}</h2>
        <p>{withNames(summary.detail, names)}</p>
        <table class="score-table">
          <thead>
            <tr>
              <td />
              <th scope="col">Tricks</th>
              <th scope="col">Points</th>
              <th scope="col">Score</th>
            </tr>
          </thead>
          <tbody>
            {oursFirst(table).map((side) => (
              <tr key={side[0]}>
                <th scope="row">{sideName(side, table, names)}</th>
                <td>{total(summary.tricks, side)}</td>
                <td class={summary.points[side[0] ?? 0] ? "score-gain" : "muted"}>
                  {signed(summary.points[side[0] ?? 0] ?? 0)}
                </td>
                <td>
                  <b>{points(summary.scores[side[0] ?? 0])}</b>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="table-options" ref={(row) => offerFocus(row?.querySelector(".primary") ?? null)}>
        {summary.last_trick && <Button onClick={() => recall(true)}>Last trick</Button>}
        <Button kind="primary" data-part="next-hand" onClick={carryOn}>
          Next hand
        </Button>
      </div>
      {recalling && summary.last_trick && <LastTrick trick={summary.last_trick} onClose={() => recall(false)} />}
    </section>
  );
}
