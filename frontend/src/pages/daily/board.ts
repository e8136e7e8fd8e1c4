import { signed } from "../../kit/words";
import type { DailyBoard, DailyResult } from "../../protocol";

const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd", other: "th" };

/** "2nd of 1,200", "tied for 2nd of 6", or "the only player" */
export function rankOf({ rank, tied }: DailyResult, { players, seconds_left }: DailyBoard): string {
  if (players === 1) return seconds_left ? "the first to finish" : "the only one to finish";
  return `${tied ? "tied for " : ""}${placing(rank, players)}`;
}

function placing(rank: number, players: number): string {
  const ending = ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(rank)];
  return `${rank.toLocaleString()}${ending} of ${players.toLocaleString()}`;
}

/** One line, for the home page. */
export function dailyNews(board?: DailyBoard): string {
  if (board?.yesterday?.counts) return "Yesterday’s try can still count";
  if (board?.mine) return `You scored ${signed(board.mine.margin)}, ${rankOf(board.mine, board)}`;
  if (board?.playing) return "Your try is waiting for you";
  return board?.streak ? `Keep your ${board.streak}-day streak going` : "Four hands, the same for everyone";
}

/** "1:00 AM" or "1:00 AM on Sunday", on the reader's own clock. */
export function closingTime(closesAt: number): string {
  const close = new Date(closesAt * 1000);
  const time = close.toLocaleTimeString(undefined, { hour: "numeric", minute: "2-digit" });
  const isToday = close.toDateString() === new Date().toDateString();
  return isToday ? time : `${time} on ${close.toLocaleDateString(undefined, { weekday: "long" })}`;
}
