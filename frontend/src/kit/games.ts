import type { GameEntry } from "../protocol";

/** "4 players", "4 or 6 players" or "3 to 6 players" */
export function sizeOf(game: GameEntry): string {
  const [least, most] = [Math.min(...game.seats), Math.max(...game.seats)];
  return `${least === most ? least : `${least} ${game.seats.length > 2 ? "to" : "or"} ${most}`} ${most === 1 ? "player" : "players"}`;
}
