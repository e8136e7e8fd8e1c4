import { useEffect, useState } from "preact/hooks";
import { type ApiError, api } from "../../kit/api";

export type Fetched<Reply> = { reply?: Reply; error?: ApiError; again: () => void };

/** GETs `path`, or POSTs a `file` to it. A `live` reply is fetched afresh whenever the page comes back into view. */
export function useReply<Reply>(path: string, { live, file }: { live?: boolean; file?: Blob } = {}): Fetched<Reply> {
  const [answer, setAnswer] = useState<{ path?: string; reply?: Reply; error?: ApiError }>({});
  const [round, setRound] = useState(0);
  const again = () => setRound((before) => before + 1);

  useEffect(() => {
    let wanted = true;
    api<Reply>(path, file).then(
      (reply) => wanted && setAnswer({ path, reply }),
      (error: ApiError) => wanted && setAnswer((old) => (old.path === path && old.reply ? old : { path, error })),
    );
    return () => (wanted = false);
  }, [path, round]);

  useEffect(() => {
    const returned = () => live && !document.hidden && again();
    document.addEventListener("visibilitychange", returned);
    return () => document.removeEventListener("visibilitychange", returned);
  }, [live]);

  return { ...(answer.path === path ? answer : {}), again };
}
