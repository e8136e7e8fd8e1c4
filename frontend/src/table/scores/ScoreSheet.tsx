import "./scores.css";
import type { Summary, View } from "../../kit/protocol";
import { Suit } from "../../kit/Suit";
import { signed, suitName, withNames } from "../../kit/words";
import { useHere } from "../context";
import { Refusal } from "../NameForm";
import { useFetched } from "../useFetched";
import { oursFirst, points, sideName } from "./sides";

/** The hands scored so far, as far as `view`: the server may be a hand ahead of the cards on screen. */
export function ScoreSheet({ view }: { view: View }) {
  const { table, names } = useHere();
  const scored = view.last_hand?.hand_number ?? 0;
  const { reply, error } = useFetched<{ hands: Summary[] }>("/sheet", `${table.game_number}/${scored}`);
  const hands = reply?.hands.filter((hand) => hand.hand_number <= scored) ?? [];
  if (!scored) return <p class="muted">No hand has been scored yet.</p>;
  const wordy = table.sides.length <= 2;
  return (
    <>
      <table class={`score-table score-sheet ${wordy ? "" : "crowded"}`}>
        <thead>
          <tr>
            <th scope="col">Hand</th>
            {oursFirst(table).map((side) => (
              <th key={side[0]} scope="col">
                {sideName(side, table, names)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {hands.map((hand) => (
            <tr key={hand.hand_number}>
              <th scope="row">
                <span class="score-hand">
                  {hand.hand_number} {hand.trump && <Suit suit={hand.trump} />}
                  <span class="unseen">{hand.trump && suitName(hand.trump)}</span>
                  <span class={wordy ? "muted small" : "unseen"}>{withNames(hand.headline, names)}</span>
                </span>
              </th>
              {oursFirst(table).map(([seat = 0]) => (
                <td key={seat}>
                  {hand.points[seat] !== 0 && <span class="score-gain small">{signed(hand.points[seat] ?? 0)} </span>}
                  <b>{points(hand.scores[seat])}</b>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Refusal text={error} />
    </>
  );
}
