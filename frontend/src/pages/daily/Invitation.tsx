import { useState } from "preact/hooks";
import { Button, ButtonLink } from "../../kit/Button";
import { dealName } from "../../kit/days";
import { Face, Name } from "../../kit/Face";
import { Fan } from "../../kit/Fan";
import { TextField } from "../../kit/fields";
import { goToTable, knownName, playerName } from "../../kit/going";
import { Icon, type IconName } from "../../kit/Icon";
import { Mat } from "../../kit/Panel";
import { preferences } from "../../kit/preferences";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import { counted } from "../../kit/words";
import type { DailyBoard } from "../../protocol";
import { closingTime } from "./board";
import styles from "./Invitation.module.css";

const BOTS = ["Hank", "June", "Dale"];

type Props = { board: DailyBoard; isToday: boolean };

/** A day on which the reader has no result. */
export function Invitation({ board, isToday }: Props) {
  const { players, streak } = board;
  const finishers = players ? `${players.toLocaleString()} ${players > 1 ? "players" : "player"}` : "Nobody";
  return (
    <>
      <Mat as="section" class={styles.mat}>
        <h2>{dealName(board.date)}</h2>
        <div class={styles.table} aria-hidden="true" data-part="company">
          {BOTS.map((name) => (
            <span key={name} class={styles.bot}>
              <Face name={name} bot ring={`var(--side-${name === "June" ? 0 : 1})`} />
              <b>
                <Name name={name} bot />
              </b>
            </span>
          ))}
          <Fan />
        </div>
        <p data-part="standing">{standing(board, isToday)}</p>
        {(isToday || board.playing) && <Play board={board} />}
        <small>
          {isToday ? `${finishers} ${players > 1 ? "have" : "has"} finished so far.` : `${finishers} finished in time.`}
          {isToday && streak > 0 && ` Your streak is ${counted(streak, "day")}.`}
        </small>
      </Mat>
      {isToday && board.counts && (
        <ul class={styles.terms}>
          <Term icon="people">You and June play Hank and Dale. Everyone deals once.</Term>
          <Term icon="scores">Your score is how far ahead your side finishes. Equal scores share a rank.</Term>
          <Term icon="check">Only your first try counts, and it has no hints. After it you can practice.</Term>
          <Term icon="history">{`You can leave and come back. It counts if you finish by ${closingTime(board.closes_at)}.`}</Term>
        </ul>
      )}
    </>
  );
}

function standing({ playing, counts, too_late, closes_at }: DailyBoard, isToday: boolean): string {
  if (too_late) return `You finished after this deal closed, so your try was not ranked.`;
  if (playing && counts) return `Your try is waiting. It counts if you finish by ${closingTime(closes_at)}.`;
  if (!isToday) {
    return playing ? "This deal has closed, so your try will not be ranked." : "You have no result for this day.";
  }
  return counts ? "Four hands, with the same cards for everyone." : "Your first try is over, so any more are practice.";
}

function Term({ icon, children }: { icon: IconName; children: string }) {
  return (
    <li>
      <Icon name={icon} /> <span>{children}</span>
    </li>
  );
}

/** Goes back to the try in play, or begins one. */
export function Play({ board: { playing, counts, mine } }: { board: DailyBoard }) {
  const { busy, error, run } = useTask();
  const [name, setName] = useState("");
  const look = counts ? ({ kind: "primary", big: true } as const) : {};
  if (playing) {
    return (
      <ButtonLink {...look} href={`/t/${playing}`}>
        {mine ? "Keep practicing" : counts ? "Keep playing" : "Finish it anyway"}
      </ButtonLink>
    );
  }
  const begin = () =>
    run(() => goToTable("/api/daily", { name: name.trim() || playerName(), pace: preferences().pace }));
  return (
    <>
      {counts && !knownName() && (
        <TextField
          label="Your name (optional)"
          value={name}
          onChange={setName}
          onKeyDown={(event) => event.key === "Enter" && !event.isComposing && begin()}
          autocomplete="given-name"
          autocapitalize="words"
          enterkeyhint="go"
        />
      )}
      <Button {...look} aria-busy={busy} onClick={begin}>
        {counts ? "Play today’s deal" : "Play it again for practice"}
      </Button>
      <Refusal text={error} />
    </>
  );
}
