import type { Table } from "../../kit/protocol";
import { capital } from "../../kit/words";

/** Who is really in a seat, in a word or two. */
export function standing(table: Table, seat: number): string {
  const sitter = table.seats[seat];
  if (!sitter) return "";
  if (sitter.bot) return `${capital(sitter.bot)} bot`;
  if (sitter.stand_in) return "Bot playing";
  if (sitter.away_for !== null) return "Away";
  if (table.mine.includes(seat)) return table.mine.length > 1 ? "Here" : "You";
  return "";
}
