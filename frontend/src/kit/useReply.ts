import { useEffect, useState } from "preact/hooks";
import { type ApiError, api } from "./api";
import { backOff } from "./waits";

const BUSY_TRIES = 8;
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 4000;

export type Fetched<Reply> = { reply?: Reply; error?: ApiError; again: () => void };

type How = {
  /** Fetch afresh whenever the page comes back into view. */
  live?: boolean;
  /** Fetch afresh whenever this changes. */
  version?: unknown;
  /** POST this. */
  file?: Blob;
};

/** GETs `path`, or waits while it is null. A reply stays while a fresh one is fetched, and if that fails. */
export function useReply<Reply>(path: string | null, { live, version, file }: How = {}): Fetched<Reply> {
  const [answer, setAnswer] = useState<{ path?: string; reply?: Reply; error?: ApiError }>({});
  const [round, setRound] = useState(0);
  const again = () => setRound((before) => before + 1);

  useEffect(() => {
    if (path === null) return;
    let wanted = true;
    const ask = (tries: number) =>
      api<Reply>(path, file).then(
        (reply) => wanted && setAnswer({ path, reply }),
        (error: ApiError) => {
          // A hall's phones share one address, and may all ask at once.
          if (error.code === "too_many" && tries < BUSY_TRIES)
            setTimeout(() => wanted && ask(tries + 1), backOff(tries, FIRST_WAIT_MS, LONGEST_WAIT_MS));
          else if (wanted) setAnswer((old) => (old.path === path && old.reply ? old : { path, error }));
        },
      );
    ask(0);
    return () => (wanted = false);
  }, [path, round, version]);

  useEffect(() => {
    const returned = () => live && !document.hidden && again();
    document.addEventListener("visibilitychange", returned);
    return () => document.removeEventListener("visibilitychange", returned);
  }, [live]);

  return { ...(path === null || answer.path === path ? answer : {}), again };
}
