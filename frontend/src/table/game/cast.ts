// Who is in a scene. A finished hand is told with those who played it, whoever sits there now.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { isolated, listed } from "../../kit/words";
import type { Player, Table } from "../../protocol";
import { shortNames } from "./shortNames";

export type Member = {
  name: string;
  short: string;
  face: string | null;
  bot: boolean;
  /** A bot played, or is playing, for this person. */
  standIn: boolean;
  away: boolean;
  /** A side can hold a seat that nobody sits in: the deck plays it. */
  deck: boolean;
  /** The color of their side. */
  ring: string;
};

export type Cast = {
  members: Member[];
  /** By seat, ready to be put in a sentence. */
  names: string[];
  shorts: string[];
  mine: number[];
  /** The one seat that is "you". A watcher and a shared device have none. */
  you: number | undefined;
  /** The reader's own first. */
  sides: number[][];
};

export function castOf(players: (Player & { away?: boolean })[], mine: number[], allSides: number[][]): Cast {
  const ours = (side: number[]) => Number(side.includes(mine[0] ?? 0));
  const sides = [...allSides].sort((one, other) => ours(other) - ours(one));
  const names = sides.flat().map((_, seat) => players[seat]?.name ?? "The deck");
  const shorts = shortNames(names);
  const members = names.map((name, seat) => ({
    name,
    short: shorts[seat] ?? name,
    face: players[seat]?.face ?? null,
    bot: players[seat]?.role === "bot",
    standIn: players[seat]?.role === "stand_in",
    away: players[seat]?.away ?? false,
    deck: !players[seat],
    // A shared device turns the table for each player, and a color must stay with its side.
    ring: `var(--side-${sides.findIndex((side) => side.includes(seat))})`,
  }));
  const you = mine.length === 1 ? mine[0] : undefined;
  return { members, names: names.map(isolated), shorts: shorts.map(isolated), mine, you, sides };
}

export function seatedAt({ seats, mine, sides }: Table): Cast {
  const players = seats.map((seat, number) => ({
    name: seat?.label ?? `Seat ${number + 1}`,
    face: seat?.face ?? null,
    role: seat?.bot ? ("bot" as const) : seat?.stand_in ? ("stand_in" as const) : ("person" as const),
    away: typeof seat?.away_for === "number",
  }));
  return castOf(players, mine, sides);
}

export function castOfScene(table: Table, past: Table | undefined): Cast {
  return past?.last_players.length ? castOf(past.last_players, past.last_mine, past.sides) : seatedAt(table);
}

/** "Us" and "Them" for one person in a partnership game. Watchers and shared devices get names, one a line. */
export function sideName(side: number[], { you, shorts }: Cast): string {
  if (you !== undefined && side.length > 1) return side.includes(you) ? "Us" : "Them";
  return side.map((seat) => (seat === you ? "You" : shorts[seat])).join("\n");
}

/** "you and June" */
export function named(seats: number[], { you, names }: Cast): string {
  const others = seats.filter((seat) => seat !== you).map((seat) => names[seat] ?? "");
  return listed(others.length < seats.length ? ["you", ...others] : others);
}

export const CastContext = createContext<Cast>(null as never);

export function useCast(): Cast {
  return useContext(CastContext);
}
