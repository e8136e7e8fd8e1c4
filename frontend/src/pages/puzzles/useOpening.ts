import { api } from "../../kit/api";
import { useTask } from "../../kit/useTask";
import type { PuzzleLink } from "../../protocol";

/** A number is a level, and "next" is the person's own. */
type Which = "today" | "next" | number;

/** Goes to a puzzle, which the server may first have to make. */
export function useOpening() {
  const { busy, error, run } = useTask();
  const open = (wanted: Which) =>
    run(async () => {
      const body = typeof wanted === "number" ? { level: wanted } : {};
      location.assign((await api<PuzzleLink>(`/api/puzzles/${wanted === "today" ? "today" : "next"}`, body)).url);
      await new Promise(() => {});
    });
  return { busy, error, open };
}
