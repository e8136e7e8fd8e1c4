import { useEffect, useState } from "preact/hooks";
import { useHere } from "../context";
import { useHeard } from "./lines";
import { Said } from "./Talk";

const SHOWN_MS = 5000;

/** New table talk, and refusals that have no form to appear in, each for a few seconds. */
export function Toasts({ refusal, talkOpen }: { refusal?: Error; talkOpen: boolean }) {
  const { lines } = useHere();
  const heard = useHeard();
  const newest = lines && (lines[lines.length - 1]?.number ?? 0);
  const [read, setRead] = useState<number>();
  const [expired, expire] = useState<Error>();

  // What was said before this page opened is not news.
  useEffect(() => {
    if (read === undefined || talkOpen) setRead(newest);
    else setTimeout(() => setRead((before) => Math.max(before ?? 0, newest ?? 0)), SHOWN_MS);
  }, [newest, talkOpen]);
  useEffect(() => {
    const timer = setTimeout(() => expire(refusal), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refusal]);

  const news = heard.filter((line) => read !== undefined && line.number > read).slice(-2);
  return (
    <div class="talk-toasts" aria-live="polite">
      {news.map((line) => (
        <Said key={line.number} line={line} />
      ))}
      {refusal !== expired && <p class="error">{refusal?.message}</p>}
    </div>
  );
}
