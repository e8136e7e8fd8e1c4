/** The reply of GET /api/daily. */
export type Board = {
  date: string;
  seconds_left: number;
  players: number;
  mine: Result | null;
  playing: string | null;
  streak: number;
  margins: [margin: number, players: number][] | null;
  sharp: number | null;
};

/** `code` is null once the table has been cleared away. */
export type Result = { margin: number; rank: number; code: string | null; points: number[] };

const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd", other: "th" };

/** "2nd of 1,200" */
export function placing(rank: number, players: number): string {
  const ending = ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(rank)];
  return `${rank.toLocaleString("en")}${ending} of ${players.toLocaleString("en")}`;
}
