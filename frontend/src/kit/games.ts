import type { Choices } from "./fields";
import type { Options } from "./protocol";

export type Option = {
  key: string;
  label: string;
  help: string;
  default: Options[string];
  choices: Choices<Options[string]>;
  house_rule: boolean;
};

/** One entry of GET /api/games. The first is the usual game. */
export type Game = {
  key: string;
  name: string;
  blurb: string;
  seats: number[];
  bots: boolean;
  options: Option[];
  conflicts?: { options: Options; reason: string }[];
  presets: { name: string; options: Options }[];
};

/** "4 players" or "3 to 6 players" */
export function sizeOf(game: Game): string {
  const [least, most] = [Math.min(...game.seats), Math.max(...game.seats)];
  return `${least === most ? least : `${least} to ${most}`} ${most === 1 ? "player" : "players"}`;
}
