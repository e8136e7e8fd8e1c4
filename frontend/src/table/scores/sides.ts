import type { Table } from "../../kit/protocol";

/** "Us" and "Them" for one person in a partnership game. Watchers and shared devices get names. */
export function sideName(side: number[], { mine }: Table, names: string[]): string {
  if (side.length > 1 && mine.length === 1) return mine.some((seat) => side.includes(seat)) ? "Us" : "Them";
  return side.map((seat) => names[seat]).join(" & ");
}

export function oursFirst({ sides, mine }: Table): number[][] {
  const ours = (side: number[]) => Number(side.includes(mine[0] ?? 0));
  return [...sides].sort((one, other) => ours(other) - ours(one));
}

export function total(counts: number[], side: number[]): number {
  return side.reduce((sum, seat) => sum + (counts[seat] ?? 0), 0);
}

export function points(score = 0): string {
  return String(score).replace("-", "−");
}
