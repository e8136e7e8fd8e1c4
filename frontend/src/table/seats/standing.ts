// Questions about the seats that several screens ask.

import { capital } from "../../kit/words";
import type { Table } from "../../protocol";

/** Whether several people play on this device. */
export function isShared(table: Table | undefined): boolean {
  return !!table && table.mine.length > 1;
}

/** Who is really in a seat, in a word or two. */
export function standing(table: Table, seat: number): string {
  const sitter = table.seats[seat];
  if (!sitter) return "";
  if (sitter.bot) return `${capital(sitter.bot)} bot`;
  if (sitter.stand_in && table.status === "playing") return "Bot playing";
  if (sitter.stays_out) return "Stepped out";
  if (sitter.away_for !== null && !table.mine.includes(seat)) return "Away";
  if (table.mine.includes(seat)) return isShared(table) ? "This device" : "You";
  return "";
}

export function seatsWhere(table: Table, holds: (sitter: Table["seats"][number], seat: number) => unknown): number[] {
  return [...table.seats.keys()].filter((seat) => holds(table.seats[seat] ?? null, seat));
}

/** The seats of people, as against bots' and empty ones. */
export function peopleAt(table: Table): number[] {
  return seatsWhere(table, (sitter) => sitter && !sitter.bot);
}

/** A person's seat, and any others that are played from the same device. */
export function seatsOfDevice(table: Table, seat: number): number[] {
  return peopleAt(table).filter((other) => table.seats[other]?.device === table.seats[seat]?.device);
}

/** Those whom a new game would wait for. Someone who has stepped out has a bot already. */
export function absentAt(table: Table): number[] {
  return seatsWhere(table, (sitter, seat) => standing(table, seat) === "Away" && !sitter?.stays_out);
}

export function isDeserted(table: Table): boolean {
  const people = peopleAt(table);
  return people.length > 0 && people.every((seat) => table.seats[seat]?.away_for !== null);
}

/** The seat of a person who goes by this name, however it is typed. */
export function namesakeOf(table: Table, name: string): number | undefined {
  const likeness = (text = "") => text.normalize("NFKC").toLowerCase().replace(/\s/g, "");
  const alike = peopleAt(table).filter((seat) => likeness(table.seats[seat]?.name) === likeness(name));
  return alike.find((seat) => table.seats[seat]?.away_for !== null) ?? alike[0];
}

/** For someone whose old browser is out of reach, and still counts as present because its page is open. */
export function wayOut(table: Table, seat: number): string {
  const held = seatsOfDevice(table, seat);
  const company = table.seats.some((each, number) => each && !each.bot && !held.includes(number));
  if (!company || table.status !== "playing" || !table.kind.can.includes("stand_in")) return "";
  const out = held.length > 1 ? "bots are playing all its seats" : "a bot is playing for you";
  return ` Lost it? Once ${out}, the others can let you in.`;
}
