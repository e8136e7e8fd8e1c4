// What several of a party's screens ask or say about it.

import { counted, listed } from "../kit/words";
import type { Party, PartyPlayer, PartySettings, PartyTable } from "../protocol";

export type Side = 0 | 1;
export const SIDES: Side[] = [0, 1];

const TABLES_NAMED = 6;
const ORDINALS: Record<string, string> = { one: "st", two: "nd", few: "rd" };

export function otherSide(side: Side): Side {
  return side ? 0 : 1;
}

export function sideOf(table: PartyTable, player: number | null): Side {
  return player !== null && table.seats.indexOf(player) % 2 === 1 ? 1 : 0;
}

export function pairAt(table: PartyTable, side: Side): (number | null)[] {
  return table.seats.filter((_, seat) => seat % 2 === side);
}

export function tableOf(tables: PartyTable[], player: number | null): PartyTable | undefined {
  return player === null ? undefined : tables.find(({ seats }) => seats.includes(player));
}

/** The code of the table where this browser has cards to play now. */
export function tableToPlay({ my_table, tables, status }: Party): string | undefined {
  return (status === "playing" && tables.find(({ code, done }) => code === my_table && !done)?.code) || undefined;
}

export function present({ players }: Party): PartyPlayer[] {
  return players.filter(({ left }) => !left);
}

export function byName<Named extends { name: string }>(all: Named[]): Named[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return [...all].sort((one, other) => compare(one.name, other.name));
}

export function stageOf({ status, round, settings }: Party): string {
  if (status === "finished") return "Final standings";
  return round ? `Round ${round} of ${settings.rounds}` : "Before round 1";
}

/** "tables 2 and 5". More than `most` are only counted. */
export function unfinishedTables({ tables }: Party, most = Infinity): string {
  const out = tables.filter(({ done }) => !done).map(({ number }) => String(number));
  return out.length > most ? `${out.length} tables` : `${out.length > 1 ? "tables" : "table"} ${listed(out)}`;
}

export function waitingFor(party: Party): string {
  return `Waiting for ${unfinishedTables(party, TABLES_NAMED)}`;
}

/** An average for sitting out is seldom whole. */
export function figure(points: number): string {
  return String(Math.round(points * 100) / 100);
}

export function pointsIn({ duplicate }: PartySettings, points: number): string {
  return counted(Number(figure(points)), duplicate ? "matchpoint" : "point");
}

export function ordinal(rank: number): string {
  return rank + (ORDINALS[new Intl.PluralRules("en", { type: "ordinal" }).select(rank)] ?? "th");
}

export function spaced(code: string): string {
  return code.match(/\w{1,3}/g)?.join(" ") ?? code;
}

export const DEALT_EARLIER =
  "This round’s cards were dealt before this phone had your name, so it plays from the next round.";

export const FORMATS: Record<PartySettings["format"], string> = {
  progressive: "Partners change every round.",
  ladder: "Winners move up a table, and partners split.",
  pairs: "You keep one partner throughout.",
};

export function termsOf(settings: PartySettings): string {
  const { rounds, hands, cards, format, duplicate, house_rules } = settings;
  return [
    `${counted(rounds, "round")} of ${counted(hands, "hand")}, ${cards === "real" ? "with real cards" : "on phones"}.`,
    FORMATS[format],
    duplicate ? "Every table gets the same cards." : "",
    house_rules ? `${house_rules.replace(/\.$/, "")}.` : "",
  ].join(" ");
}
