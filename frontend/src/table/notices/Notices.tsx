import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { sound } from "../../kit/sounds";
import type { Line } from "../../protocol";
import { useHere } from "../context";
import { isShared, peopleAt } from "../seats/standing";
import { wordsOf } from "../talk/reactions";
import styles from "./Notices.module.css";
import { type Answer, pending } from "./pending";

/** Most drops are mended sooner than this, and need no word. */
const BLIP_MS = 900;

/**
 * One thing at a time, in a strip of its own. The rest of the page is out of reach behind a sheet, so while one is open
 * the notice is drawn there.
 */
export function Notices({ inSheet = false }: { inSheet?: boolean }) {
  const here = useHere();
  const offline = useOffline();
  const called = useTurnSinceOpening();
  return (
    <div class={styles.strip} data-in-sheet={inSheet || undefined} aria-live="polite">
      {(inSheet || !here.shown) && current()}
    </div>
  );

  function current() {
    const { table, trouble, remark, news } = here;
    const [first] = pending(here);
    if (offline) return <Slip key="offline" tone="trouble" words={trouble || "Offline. Reconnecting…"} />;
    if (remark) return <Slip key="remark" tone="trouble" words={remark} />;
    if (first) return <Slip {...first} key={first.key} tone={first.waiting ? "plain" : "asking"} />;
    if (inSheet) return called && <Slip key="turn" tone="asking" words={called} />;
    if (news) return <Slip key={news.number} tone="talk" words={<Heard line={news} />} />;
    const beginning = table.status === "playing" && !table.view?.last_hand;
    return beginning && table.kind.note ? <Slip key="note" tone="plain" words={table.kind.note} /> : null;
  }
}

type SlipProps = { tone: "asking" | "trouble" | "talk" | "plain"; words: ComponentChildren; answers?: Answer[] };

function Slip({ tone, words, answers = [] }: SlipProps) {
  const { tell } = useHere();
  return (
    <div class={styles.slip} data-part="notice" data-tone={tone} data-surface="paper">
      <p>{words}</p>
      {answers.length > 0 && (
        <div class={styles.answers}>
          {answers.map(({ label, send, primary }) => (
            <Button key={label} kind={primary ? "primary" : "plain"} onClick={() => send.forEach(tell)}>
              {label}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

function Heard({ line }: { line: Line }) {
  if (line.kind === "notice") return <>{line.text}</>;
  return (
    <>
      <b translate={false}>
        <bdi>{line.name}</bdi>
      </b>{" "}
      <bdi>{wordsOf(line)}</bdi>
    </>
  );
}

/** A sheet hides the prompt. This is for a turn that comes while one is open, and that keeps other people waiting. */
function useTurnSinceOpening(): string | undefined {
  const { table, shorts } = useHere();
  const { view, mine, seats } = table;
  const [opened] = useState(view?.seq);
  const turn = mine.find((seat) => seat === view?.turn && !seats[seat]?.stand_in);
  if (turn === undefined || view?.seq === opened || peopleAt(table).length === mine.length) return;
  return isShared(table) ? `It is ${shorts[turn]}’s turn.` : "It is your turn.";
}

function useOffline(): boolean {
  const { online } = useHere();
  const [lasting, setLasting] = useState(!online);
  useEffect(() => {
    const timer = setTimeout(() => setLasting(!online), online ? 0 : BLIP_MS);
    return () => clearTimeout(timer);
  }, [online]);
  return lasting && !online;
}

/** Calls someone back to a phone that they have put down: when they are nudged, and again if a bot is on its way. */
export function useNudgeCue(): void {
  const { nudge, mine } = useHere().table;
  const urgency = nudge && mine.includes(nudge.seat) ? Math.sign(nudge.agreed.length) + 1 : 0;
  useEffect(() => {
    if (!urgency) return;
    const timers = [0, 700, 1400].map((wait) => setTimeout(() => sound("turn"), wait));
    return () => timers.forEach(clearTimeout);
  }, [urgency]);
}
