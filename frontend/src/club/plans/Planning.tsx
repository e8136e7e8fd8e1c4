import { useState } from "preact/hooks";
import { ApiError, api } from "../../kit/api";
import { Button } from "../../kit/Button";
import { TextField } from "../../kit/fields";
import { Sheet } from "../../kit/Sheet";
import { submitting } from "../../kit/submitting";
import { cx, ui } from "../../kit/ui";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import type { NextGame } from "../../protocol";
import { type ClubProps, routeOf } from "../club";
import styles from "./plans.module.css";
import { asFields, clockName, nextEvening, weekdayName } from "./times";

type Props = ClubProps & { onClose: () => void };

/** Proposes the next game, or changes or cancels the one that there is. */
export function Planning({ club, again, onClose }: Props) {
  // As it was when this opened: the server refuses a change to a game that has since been moved.
  const [seen] = useState(club.next);
  const [initial] = useState(asFields(seen ? new Date(seen.at) : nextEvening()));
  const [{ date, time }, setFields] = useState(initial);
  const [note, setNote] = useState(seen?.note ?? "");
  const [canceling, setCanceling] = useState(false);
  const [overtaken, setOvertaken] = useState(false);
  const { run, error, busy } = useTask();
  // When the clocks go back, the fields cannot say which of two times was meant.
  const untouched = seen && date === initial.date && time === initial.time;
  const moment = new Date(untouched ? seen.at : `${date}T${time}`);
  const readable = !Number.isNaN(moment.getTime());

  function send(route: string, body: (was: NextGame | null) => object) {
    const was = overtaken ? club.next : seen;
    run(async () => {
      try {
        await api(routeOf(club, route), body(was));
        onClose();
      } catch (refusal) {
        if (refusal instanceof ApiError && refusal.code === "plan_changed") setOvertaken(true);
        throw refusal;
      } finally {
        again();
      }
    });
  }
  function save() {
    if (readable) send("/next", (was) => ({ at: moment.toISOString(), note, was: was?.at }));
  }

  const news = overtaken && <p>{club.next ? `It is now ${inWords(new Date(club.next.at))}.` : "It was canceled."}</p>;
  if (canceling && seen) {
    return (
      <Sheet title="Cancel this game?" onClose={onClose}>
        <p>The game on {inWords(new Date(seen.at))} comes off the club’s page for everyone, with its replies.</p>
        <Refusal text={error} />
        {news}
        <div class={ui.pair}>
          <Button onClick={onClose}>Keep it</Button>
          <Button kind="primary" onClick={() => send("/next/cancel", (was) => ({ at: (was ?? seen).at }))}>
            Cancel the game
          </Button>
        </div>
      </Sheet>
    );
  }
  return (
    <Sheet title={seen ? "Change the next game" : "Propose a time"} onClose={onClose}>
      <form class={ui.stack} onSubmit={submitting(save)}>
        <div class={styles.when}>
          <label>
            Day
            <input
              type="date"
              required
              value={date}
              onInput={(event) => setFields({ date: event.currentTarget.value, time })}
            />
          </label>
          <label>
            Time
            <input
              type="time"
              required
              value={time}
              onInput={(event) => setFields({ date, time: event.currentTarget.value })}
            />
          </label>
        </div>
        <p class={cx(ui.muted, ui.small)}>
          {readable && `${inWords(moment)}. `}Everyone sees it in their own time zone.
          {seen && !untouched && " With a new time, they are all asked again."}
        </p>
        <TextField label="Note (optional)" placeholder="Where, or what to bring" value={note} onChange={setNote} />
        <Refusal text={error} />
        {news}
        <Button kind="primary" big type="submit" aria-busy={busy}>
          {seen ? "Save" : "Propose it"}
        </Button>
        {seen && (
          <Button kind="link" onClick={() => setCanceling(true)}>
            Cancel this game
          </Button>
        )}
      </form>
    </Sheet>
  );
}

function inWords(moment: Date): string {
  return `${weekdayName(moment)}, ${clockName(moment)}`;
}
