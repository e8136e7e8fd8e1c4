export type Edge = "bottom" | "left" | "top" | "right";

/** Where a seat's plate goes, and its played card: `x` card widths and `y` card heights from the centre. */
export type Place = { seat: number; edge: Edge; x: number; y: number };

// Clockwise from the bottom, for each number of seats.
// biome-ignore format: one table a line
const RINGS: Record<number, [Edge, number, number][]> = {
  1: [["bottom", 0, 0.55]],
  2: [["bottom", 0, 0.55], ["top", 0, -0.55]],
  3: [["bottom", 0, 0.55], ["top", -0.62, -0.52], ["top", 0.62, -0.52]],
  4: [["bottom", 0, 0.54], ["left", -1.08, 0], ["top", 0, -0.54], ["right", 1.08, 0]],
  5: [["bottom", 0, 0.6], ["left", -1.08, 0.48], ["top", -0.56, -0.58], ["top", 0.56, -0.58], ["right", 1.08, 0.48]],
  6: [["bottom", 0, 0.6], ["left", -1.08, 0.53], ["left", -1.08, -0.53], ["top", 0, -0.6], ["right", 1.08, -0.53], ["right", 1.08, 0.53]],
};

export function placesAround(count: number, bottom: number): Place[] {
  return (RINGS[count] ?? []).map(([edge, x, y], step) => ({ seat: (bottom + step) % count, edge, x, y }));
}

export function partnersOf(seat: number, sides: number[][]): number[] {
  return sides.find((side) => side.includes(seat))?.filter((other) => other !== seat) ?? [];
}
