import { useEffect, useState } from "preact/hooks";
import { api } from "../kit/api";
import { useHere } from "./context";

/** GETs part of this table's API, again when `version` changes and after each reconnect. */
export function useFetched<Reply>(part: string, version: unknown = null) {
  const { table, online } = useHere();
  const [fetched, setFetched] = useState<{ reply?: Reply; error: string }>({ error: "" });
  useEffect(() => {
    if (!online) return;
    api<Reply>(`/api/tables/${table.code}${part}`).then(
      (reply) => setFetched({ reply, error: "" }),
      (error: Error) => setFetched((before) => ({ ...before, error: error.message })),
    );
  }, [online, version]);
  return fetched;
}
