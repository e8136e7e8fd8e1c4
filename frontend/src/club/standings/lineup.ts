/** Who is being put down for a game with real cards. */

export const SHAPES = [
  { value: 2, label: "2 v 2" },
  { value: 3, label: "3 v 3" },
  { value: 1, label: "No teams" },
];
const MOST_ALONE = 8;

/** Members' ids in the order that they were tapped. A guest is a negative number, and null a place emptied again. */
export type Lineup = (number | null)[];

export function isFull(lineup: Lineup, teamSize: number): boolean {
  return !lineup.includes(null) && lineup.length >= (teamSize > 1 ? 2 * teamSize : MOST_ALONE);
}

/** Takes them out if they are in, and otherwise gives them the first free place. */
export function toggled(lineup: Lineup, player: number): Lineup {
  const place = lineup.includes(player) ? lineup.indexOf(player) : [...lineup, null].indexOf(null);
  const next = [...lineup];
  next[place] = lineup[place] === player ? null : player;
  while (next.at(-1) === null) next.pop();
  return next;
}

/** With null in each place that is still free. */
export function sidesOf(lineup: Lineup, teamSize: number): Lineup[] {
  return Array.from({ length: teamSize > 1 ? 2 : Math.max(2, lineup.length) }, (_, side) =>
    Array.from({ length: teamSize }, (_, place) => lineup[side * teamSize + place] ?? null),
  );
}
