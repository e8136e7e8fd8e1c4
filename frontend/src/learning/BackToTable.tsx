import { useEffect } from "preact/hooks";
import { sound } from "../kit/sounds";
import type { Table } from "../protocol";
import { useTable } from "../table/link/useTable";
import styles from "./BackToTable.module.css";

/** `calling` is "now" while other people are kept waiting. */
type News = { words: string; calling?: "soon" | "now" };

function newsOf({ status, mine, seats, view, requests, abandoning, moved }: Table): News {
  if (moved.length) return { words: "Your seat moved", calling: "soon" };
  if (!mine.length) return { words: "You have no seat" };
  if (requests.some(({ can_answer }) => can_answer) || abandoning?.mine === false)
    return { words: "They need you", calling: "now" };
  if (status !== "playing") return { words: "Your seat is saved" };
  if (mine.every((seat) => seats[seat]?.stand_in)) return { words: "A bot plays for you" };
  if (mine.some((seat) => seat === view?.turn)) return { words: "It’s your turn!", calling: "now" };
  return { words: "The game is on!", calling: "soon" };
}

/** The table that the learner came from. Its socket stays open, so they keep their seat and hear when it needs them. */
export function BackToTable({ code }: { code: string }) {
  const { table, online, refused } = useTable(code);
  const { words, calling }: News = table && online ? newsOf(table) : { words: "Connecting…" };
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
