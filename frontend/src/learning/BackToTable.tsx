import { useEffect } from "preact/hooks";
import { sound } from "../kit/sounds";
import type { Here } from "../table/context";
import { useHereAt } from "../table/link/useHereAt";
import { pending } from "../table/notices/pending";
import styles from "./BackToTable.module.css";

/** `calling` is "now" while other people are kept waiting. */
type News = { words: string; calling?: "soon" | "now" };

function newsOf(here: Here): News {
  const { status, mine, seats, view } = here.table;
  if (pending(here).some(({ waiting }) => !waiting)) return { words: "You are needed!", calling: "now" };
  if (!mine.length) return { words: "You have no seat" };
  if (status !== "playing") return { words: "Your seat is saved" };
  if (mine.every((seat) => seats[seat]?.stand_in)) return { words: "A bot plays for you" };
  if (mine.some((seat) => seat === view?.turn)) return { words: "It’s your turn!", calling: "now" };
  return { words: "The game is on!", calling: "soon" };
}

/** The table that the learner came from. Its socket stays open, so they keep their seat and hear when it needs them. */
export function BackToTable({ code }: { code: string }) {
  const { here, refused } = useHereAt(code);
  const { words, calling }: News = here?.online ? newsOf(here) : { words: "Connecting…" };
  useEffect(() => {
    if (calling) sound("turn");
  }, [words]);
  if (refused) return null;
  return (
    <a class={styles.back} href={`/t/${code}`} data-part="back-to-table" data-calling={calling}>
      <span role="status">{words}</span> <b>Back to the table</b>
    </a>
  );
}
