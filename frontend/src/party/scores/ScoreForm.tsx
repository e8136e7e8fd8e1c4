import { useState } from "preact/hooks";
import { ApiError } from "../../kit/api";
import { Button } from "../../kit/Button";
import { Counter, Counters, wholeNumber } from "../../kit/Counter";
import { Fold } from "../../kit/fields";
import { submitting } from "../../kit/submitting";
import { ui } from "../../kit/ui";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import { isolated } from "../../kit/words";
import type { PartyTable, ScoreEntry } from "../../protocol";
import { Names } from "../Names";
import { useRoom } from "../room";
import { otherSide, pairAt, sideOf } from "../words";

export type Score = Pick<ScoreEntry, "points" | "loners">;
type Props = { round: number; table: PartyTable; initial?: Score; action: string; onDone?: () => void };

/** A table's points and loners, with the reader's own side first. */
export function ScoreForm({ round, table, initial, action, onDone }: Props) {
  const { party, who, send } = useRoom();
  const [points, setPoints] = useState((initial?.points ?? [0, 0]).map(String));
  const [loners, setLoners] = useState((initial?.loners ?? [0, 0, 0, 0]).map(String));
  const [doubted, doubt] = useState(false);
  const { run, busy, error, clear } = useTask();
  const first = sideOf(table, party.me);
  const sides = [first, otherSide(first)];
  const lonersInAll = loners.reduce((sum, each) => sum + (Number(each) || 0), 0);

  function replacing(all: string[], place: number, text: string) {
    clear();
    doubt(false);
    return all.map((each, at) => (at === place ? text : each));
  }
  async function submit(sure = false) {
    const score = { points: points.map(wholeNumber), loners: loners.map(wholeNumber) } as Score;
    if (!sure && !score.points.some(Boolean)) {
      doubt(true);
      throw new ApiError("bad_score", "That says 0 to 0. Enter the points when the round is over.");
    }
    await send({ type: "score", round, table: table.number, ...score });
    onDone?.();
  }
  return (
    <form class={ui.stack} data-part="score-form" onSubmit={submitting(() => run(submit))}>
      <Counters>
        {sides.map((side) => (
          <Counter
            key={side}
            what={`point for ${pairAt(table, side)
              .map((id) => isolated(who(id).name))
              .join(" and ")}`}
            value={points[side] ?? ""}
            focused={party.host && side === first}
            onChange={(text) => setPoints(replacing(points, side, text))}
          >
            <Names of={pairAt(table, side)} you />
          </Counter>
        ))}
      </Counters>
      <Fold title="Loners" note={lonersInAll ? String(lonersInAll) : "None"}>
        <p class={ui.small}>Who went alone and took all five? Their 4 points belong in the score above too.</p>
        <Counters>
          {[0, 1, 2, 3]
            .map((step) => (step + first) % 4)
            .filter((seat) => table.seats[seat])
            .map((seat) => (
              <Counter
                key={seat}
                what={`loner for ${isolated(who(table.seats[seat]).name)}`}
                value={loners[seat] ?? ""}
                onChange={(text) => setLoners(replacing(loners, seat, text))}
              >
                <Names of={[table.seats[seat]]} you />
              </Counter>
            ))}
        </Counters>
      </Fold>
      <Refusal text={error} />
      <Button kind="primary" big type="submit" aria-busy={busy}>
        {action}
      </Button>
      {doubted && (
        <Button kind="link" onClick={() => run(() => submit(true))}>
          It really was 0 to 0
        </Button>
      )}
    </form>
  );
}
