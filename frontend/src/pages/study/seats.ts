import type { Who } from "../../kit/Face";
import { isolated } from "../../kit/words";
import type { Chapter, Player, Story } from "../../protocol";

/** Solitaire's other side, which has a seat and no player. */
export const THE_DECK: Player = { name: "The deck", face: null, role: "person" };

export function whoIs({ name, face, role }: Player): Who {
  return { name, face, bot: role === "bot" };
}

/** The color of the side at this place in a game's `sides`. */
export function sideColor(side: number): string {
  return `var(--side-${side})`;
}

export type Seated = Player & { ring: string };

/** Who played one hand, by seat, and their names for the server's sentences. */
export function seatsIn({ sides }: Story, { players }: Chapter): { seats: Seated[]; names: string[] } {
  const seats = sides.flat().map((_, seat) => ({
    ...(players[seat] ?? THE_DECK),
    ring: sideColor(sides.findIndex((side) => side.includes(seat))),
  }));
  return { seats, names: seats.map(({ name }) => isolated(name)) };
}
