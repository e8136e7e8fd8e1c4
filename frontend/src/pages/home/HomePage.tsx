import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { goToTable, knownName, playerName } from "../../kit/going";
import { LinkRow } from "../../kit/LinkRow";
import { usePreferences } from "../../kit/preferences";
import { Sheet } from "../../kit/Sheet";
import { useReply } from "../../kit/useReply";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import { capital, isolated, listed, signed } from "../../kit/words";
import { type Board, placing } from "../daily/board";
import Preferences from "../settings/Preferences";
import { CodeForm } from "./CodeForm";
import { Fan } from "./Fan";
import { type Listed, titleOf, YourTables } from "./YourTables";

export default function HomePage() {
  const { reply: tables, error } = useReply<Listed[]>("/api/tables", { live: true });
  const { reply: board } = useReply<Board>("/api/daily", { live: true });
  const [settings, setSettings] = useState(false);
  return (
    <main class="page part-page home">
      <div class="stack home-first">
        <header class="home-hero">
          <Fan cards="AS 9H AH JD JH" />
          <h1>Kitchen Table Euchre</h1>
          <p class="muted">Pull up a chair. No account needed.</p>
        </header>
        {/* The buttons wait for the list, or a game to go back to would push them from under a finger. */}
        {(tables || error) && <Beginnings live={tables?.find((table) => table.status === "playing")} />}
      </div>
      {(tables || error) && (
        <div class="stack home-rest">
          <ul class="part-list">
            <LinkRow href="/daily" title="Daily Deal" detail={dailyNews(board)} />
            <LinkRow href="/new" title="More ways to play" detail="House rules, and games for one to six." />
            <LinkRow href="/rules/euchre" title="How to play" detail="The bowers, the scoring and some tips." />
            <LinkRow
              onClick={() => setSettings(true)}
              title="Settings"
              detail="Your name, the bots, sound and cards."
            />
          </ul>
          {tables && tables.length > 0 && <YourTables tables={tables} />}
          <CodeForm />
          <nav class="home-more" aria-label="More">
            <a class="button quiet part-aside" href="/history">
              Your games
            </a>
            <a class="button quiet part-aside" href="/fair">
              Fair deals
            </a>
            <a class="button quiet part-aside" href="/replay">
              Open a record
            </a>
          </nav>
        </div>
      )}
      {settings && (
        <Sheet title="Settings" onClose={() => setSettings(false)}>
          <Preferences />
        </Sheet>
      )}
    </main>
  );
}

function Beginnings({ live }: { live?: Listed }) {
  const { level, target, pace } = usePreferences();
  const { busy, error, run } = useTask();
  const make = (seating: object) =>
    run(() => goToTable("/api/tables", { options: { target }, bots: level, pace, ...seating }));
  return (
    <div class="stack" aria-busy={busy}>
      {live && (
        <a class="button primary home-choice" href={`/t/${live.code}`}>
          Back to your game{" "}
          <small>
            {titleOf(live)}: {listed(live.players.map(isolated))}
          </small>
        </a>
      )}
      <Button
        kind={live ? "plain" : "primary"}
        class="home-choice"
        onClick={() => make({ name: playerName(), start: true })}
      >
        Play now{" "}
        <small>
          with June, Hank and Dale · {capital(level)}, to {target}
        </small>
      </Button>
      <Button class="home-choice" onClick={() => make({ name: knownName() })}>
        Play with friends <small>Make a table and share its link</small>
      </Button>
      <Refusal text={error} />
    </div>
  );
}

function dailyNews(board?: Board): string {
  if (board?.mine) return `You finished on ${signed(board.mine.margin)}, ${placing(board.mine.rank, board.players)}.`;
  if (board?.playing) return "Today’s try is waiting for you.";
  return board?.streak ? `Keep your ${board.streak}-day streak going.` : "Four hands, the same for everyone.";
}
