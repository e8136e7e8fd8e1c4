import { useEffect, useState } from "preact/hooks";
import { ButtonLink } from "../../kit/Button";
import { dealName } from "../../kit/days";
import { Page } from "../../kit/Page";
import { Panel } from "../../kit/Panel";
import { useReply } from "../../kit/useReply";
import { Waiting } from "../../kit/Waiting";
import { counted } from "../../kit/words";
import type { DailyBoard, OpenTry } from "../../protocol";
import { closingTime } from "./board";
import styles from "./DailyPage.module.css";
import { Invitation, Play } from "./Invitation";
import { Outcome } from "./Outcome";

// On a busy server the board comes before Sharp's score does.
const SHARP_MS = 3000;

/** Only a tap begins a try: a chat app may well render this page for its preview. */
export default function DailyPage() {
  const date = new URLSearchParams(location.search).get("date");
  const fetched = useReply<DailyBoard>(`/api/daily${date ? `?${new URLSearchParams({ date })}` : ""}`, { live: true });
  const board = fetched.reply;
  useEffect(() => {
    if (!board?.mine || board.sharp !== null) return;
    const asking = setTimeout(fetched.again, SHARP_MS);
    return () => clearTimeout(asking);
  }, [board]);
  if (!board) {
    return (
      <Page title="Daily Deal">
        <Waiting on={fetched} />
        {fetched.error && date && <ButtonLink href="/daily">Today’s deal</ButtonLink>}
      </Page>
    );
  }
  const isToday = board.seconds_left > 0 || !date;
  const before = new Date(Date.parse(board.date) - 1).toISOString().slice(0, 10);
  return (
    <Page title="Daily Deal" wide={Boolean(board.mine)}>
      {board.yesterday && <Yesterday open={board.yesterday} />}
      {board.mine ? <Outcome board={board} mine={board.mine} /> : <Invitation board={board} isToday={isToday} />}
      {board.mine && (isToday || board.playing) && (
        <div class={styles.practice}>
          <Play board={board} />
          <p>Practice has the same cards and allows hints. It never changes your result.</p>
        </div>
      )}
      <footer class={styles.foot}>
        {isToday ? (
          <TimeLeft board={board} onMidnight={fetched.again} />
        ) : (
          <ButtonLink href="/daily">Today’s deal</ButtonLink>
        )}
        <ButtonLink kind="link" href={`/daily?date=${before}`}>
          See {dealName(before)}
        </ButtonLink>
      </footer>
    </Page>
  );
}

function Yesterday({ open: { date, code, counts, closes_at } }: { open: OpenTry }) {
  return (
    <Panel class={styles.yesterday} data-part="yesterday">
      <p>
        <b>Your try from {dealName(date)} is unfinished.</b>{" "}
        {counts ? `Finish it by ${closingTime(closes_at)} and it still counts.` : "It is too late for it to be ranked."}
      </p>
      <ButtonLink kind={counts ? "primary" : "plain"} href={`/t/${code}`}>
        {counts ? "Finish it now" : "Finish it anyway"}
      </ButtonLink>
    </Panel>
  );
}

function TimeLeft({ board, onMidnight }: { board: DailyBoard; onMidnight: () => void }) {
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
  const parts = [
    minutes >= 60 && counted(Math.floor(minutes / 60), "hour"),
    minutes % 60 && counted(minutes % 60, "minute"),
  ];
  return <p>A new deal in {parts.filter(Boolean).join(" ")}</p>;
}
