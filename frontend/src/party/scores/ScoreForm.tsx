import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { ApiError } from "../../kit/api";
import { Button } from "../../kit/Button";
import { Fold } from "../../kit/fields";
import { Icon } from "../../kit/Icon";
import { ui } from "../../kit/ui";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import { isolated } from "../../kit/words";
import type { PartyTable, ScoreEntry } from "../../protocol";
import { Names } from "../Names";
import { useRoom } from "../room";
import { submitting } from "../Send";
import { otherSide, pairAt, sideOf } from "../words";
import styles from "./scores.module.css";

export type Score = Pick<ScoreEntry, "points" | "loners">;
type Props = { round: number; table: PartyTable; initial?: Score; action: string; onDone?: () => void };

/** The server judges the size of a number, and says why one cannot be right. */
function wholeNumber(typed: string): number {
  const plain = typed.normalize("NFKC").trim().replace("−", "-");
  if (!/^-?\d+$/.test(plain)) throw new ApiError("bad_score", "Give each score as a whole number, such as 7 or 0.");
  return Number(plain);
}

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
      <div class={styles.steppers}>
        {sides.map((side) => (
          <Stepper
            key={side}
            what={`point for ${pairAt(table, side)
              .map((id) => isolated(who(id).name))
              .join(" and ")}`}
            value={points[side] ?? ""}
            focused={party.host && side === first}
            onChange={(text) => setPoints(replacing(points, side, text))}
          >
            <Names of={pairAt(table, side)} you />
          </Stepper>
        ))}
      </div>
      <Fold title="Loners" note={lonersInAll ? String(lonersInAll) : "None"}>
        <p class={ui.small}>Who went alone and took all five? Their 4 points belong in the score above too.</p>
        <div class={styles.steppers}>
          {[0, 1, 2, 3]
            .map((step) => (step + first) % 4)
            .filter((seat) => table.seats[seat])
            .map((seat) => (
              <Stepper
                key={seat}
                what={`loner for ${isolated(who(table.seats[seat]).name)}`}
                value={loners[seat] ?? ""}
                onChange={(text) => setLoners(replacing(loners, seat, text))}
              >
                <Names of={[table.seats[seat]]} you />
              </Stepper>
            ))}
        </div>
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

type StepperProps = {
  what: string;
  value: string;
  focused?: boolean;
  onChange: (text: string) => void;
  children: ComponentChildren;
};

/** Enter after the first side's points leads to the second's, so that half a score is never sent. */
function toNextField(event: KeyboardEvent): void {
  const [first, second] = (event.target as HTMLInputElement).form?.querySelectorAll("input") ?? [];
  if (event.key !== "Enter" || event.target !== first) return;
  event.preventDefault();
  second?.focus();
}

function Stepper({ what, value, focused, onChange, children }: StepperProps) {
  const id = useId();
  const step = (by: number) => onChange(String(Math.max(0, (Number.parseInt(value, 10) || 0) + by)));
  return (
    <div class={styles.stepper}>
      <label for={id}>{children}</label>
      <div data-repeats>
        <Button kind="quiet" aria-label={`One less ${what}`} onClick={() => step(-1)}>
          <Icon name="minus" />
        </Button>
        <input
          id={id}
          inputMode="numeric"
          autocomplete="off"
          maxLength={4}
          // A touch keyboard would cover the buttons.
          autofocus={focused && matchMedia("(pointer: fine)").matches}
          value={value}
          onKeyDown={toNextField}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
        <Button kind="quiet" aria-label={`One more ${what}`} onClick={() => step(1)}>
          <Icon name="plus" />
        </Button>
      </div>
    </div>
  );
}
