import { useEffect, useState } from "preact/hooks";
import { type ApiError, api } from "./api";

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
    api<Reply>(path, file).then(
      (reply) => wanted && setAnswer({ path, reply }),
      (error: ApiError) => wanted && setAnswer((old) => (old.path === path && old.reply ? old : { path, error })),
    );
    return () => (wanted = false);
  }, [path, round, version]);

  useEffect(() => {
    const returned = () => live && !document.hidden && again();
    document.addEventListener("visibilitychange", returned);
    return () => document.removeEventListener("visibilitychange", returned);
  }, [live]);

  return { ...(path === null || answer.path === path ? answer : {}), again };
}
