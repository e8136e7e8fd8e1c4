import { useEffect, useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { dealName } from "../../kit/days";
import { Fan } from "../../kit/Fan";
import { goToTable, playerName } from "../../kit/going";
import { Page } from "../../kit/Page";
import { preferences } from "../../kit/preferences";
import { useReply } from "../../kit/useReply";
import { useTask } from "../../kit/useTask";
import { Refusal, Waiting } from "../../kit/Waiting";
import { counted } from "../../kit/words";
import type { Board } from "./board";
import { Outcome } from "./Outcome";
import "./daily.css";

/** Only a tap begins a try: a chat app may well render this page for its preview. */
export default function DailyPage() {
  const date = new URLSearchParams(location.search).get("date");
  const fetched = useReply<Board>(`/api/daily${date ? `?${new URLSearchParams({ date })}` : ""}`, { live: true });
  const board = fetched.reply;
  if (!board) {
    return (
      <Page title="Daily Deal">
        <Waiting on={fetched} />
        {fetched.error && date && <TodayLink />}
      </Page>
    );
  }
  const isToday = board.seconds_left > 0 || !date;
  return (
    <Page title="Daily Deal">
      {board.mine ? <Outcome board={board} mine={board.mine} /> : <Invitation board={board} isToday={isToday} />}
      <div class="stack">
        {board.playing && (
          <a class={`button ${board.mine ? "plain" : "primary part-big"}`} href={`/t/${board.playing}`}>
            {board.mine ? "Carry on practising" : "Carry on playing"}
          </a>
        )}
        {isToday && !board.playing && <Begin isPractice={board.mine !== null} />}
        {isToday ? <TimeLeft board={board} onMidnight={fetched.again} /> : <TodayLink />}
      </div>
      {!board.mine && isToday && (
        <ul class="panel daily-terms">
          <li>You and June play Hank and Dale, and each of you deals once.</li>
          <li>Your score is how far ahead your side finishes.</li>
          <li>Your first try counts, and has no hints. You can leave it and come back.</li>
        </ul>
      )}
      <a class="button quiet part-aside" href={`/daily?date=${dayBefore(board.date)}`}>
        See {dealName(dayBefore(board.date))}
      </a>
    </Page>
  );
}

function dayBefore(date: string): string {
  return new Date(Date.parse(date) - 1).toISOString().slice(0, 10);
}

function TodayLink() {
  return (
    <a class="button plain" href="/daily">
      Today’s deal
    </a>
  );
}

function Invitation({ board, isToday }: { board: Board; isToday: boolean }) {
  const finishers = board.players ? counted(board.players, "player") : "Nobody";
  return (
    <header class="home-hero">
      <Fan />
      <h2 class="daily-date">{dealName(board.date)}</h2>
      <p>{isToday ? "Four hands, with the same cards for everyone." : "You have no result for this day."}</p>
      <p class="muted small">
        {isToday ? `${finishers} ${board.players > 1 ? "have" : "has"} finished so far.` : `${finishers} finished.`}
        {isToday && board.streak > 0 && ` Your streak is ${counted(board.streak, "day")}.`}
      </p>
    </header>
  );
}

function Begin({ isPractice }: { isPractice: boolean }) {
  const { busy, error, run } = useTask();
  const begin = () => run(() => goToTable("/api/daily", { name: playerName(), pace: preferences().pace }));
  return (
    <>
      <Button
        kind={isPractice ? "plain" : "primary"}
        class={isPractice ? "" : "part-big"}
        aria-busy={busy}
        onClick={begin}
      >
        {isPractice ? "Play it again for practice" : "Play today’s deal"}
      </Button>
      <Refusal text={error} />
    </>
  );
}

function TimeLeft({ board, onMidnight }: { board: Board; onMidnight: () => void }) {
  const [seconds, setSeconds] = useState(board.seconds_left);
  useEffect(() => {
    // The server rounds its seconds down.
    const end = Date.now() + (board.seconds_left + 1) * 1000;
    setSeconds(board.seconds_left);
    const ticking = setInterval(() => {
      if (Date.now() < end) return setSeconds((end - Date.now()) / 1000);
      clearInterval(ticking);
      onMidnight();
    }, 1000);
    return () => clearInterval(ticking);
  }, [board]);
  const minutes = Math.max(1, Math.floor(seconds / 60));
  const hours = minutes >= 60 ? `${counted(Math.floor(minutes / 60), "hour")} ` : "";
  return (
    <p class="daily-time muted small">
      A new deal in {hours}
      {counted(minutes % 60, "minute")}
    </p>
  );
}
