// Where people and cards lie on a felt of a given size. Everything is in pixels from its top left corner.

export type Point = { x: number; y: number };
/** `x` and `y` are its middle. */
export type Box = Point & { width: number; height: number };

export type Spot = {
  plate: Box;
  /** A plate that has its face beside its name, to save height. */
  lying: boolean;
  /** Where this seat's card lies in a trick, and its tilt in degrees. */
  card: Point & { tilt: number; layer: number };
};

export type Layout = {
  /** Clockwise from the bottom. */
  spots: Spot[];
  middle: Point;
  face: number;
  /** The width of a card in a trick, and of the turned card. */
  card: number;
  upcard: number;
  /** The height of the bottom row, which the nearest player shares with two buttons. */
  foot: number;
};

// Clockwise from the left of the bottom seat: the plate, from -1 to 1 across and down the felt; then its card, in card
// widths and heights from the middle. Cards overlap by too little to hide an index.
// biome-ignore format: one table a line
const RINGS: Record<number, [number, number, number, number][]> = {
  2: [[0, -1, 0, -0.44]],
  3: [[-1, -0.8, -0.56, -0.44], [1, -0.8, 0.56, -0.44]],
  4: [[-1, 0.1, -0.84, 0], [0, -1, 0, -0.44], [1, 0.1, 0.84, 0]],
  5: [[-1, 0.85, -0.96, 0.38], [-0.62, -1, -0.52, -0.46], [0.62, -1, 0.52, -0.46], [1, 0.85, 0.96, 0.38]],
  6: [[-1, 0.9, -0.96, 0.42], [-1, -0.8, -0.96, -0.42], [0, -1, 0, -0.46], [1, -0.8, 0.96, -0.42], [1, 0.9, 0.96, 0.42]],
};
const TALL = 1.4;
const TARGET = 44;
const SMALLEST_CARD = 30;
/** So many cards lie in one row on any screen. */
export const ONE_ROW = 6;

/** Under a face: the Dealer tag's overhang above it, a name, and a line or two for words or tricks. In ems. */
const WORDS = 3.2;
const LYING_WORDS = 2.7;

function smallestFace(em: number): number {
  return Math.max(30, 1.85 * em);
}

/** Below this height something would be covered, so the page scrolls instead. */
export function leastHeight(seats: number, em: number): number {
  const foot = Math.max(TARGET, LYING_WORDS * em);
  const stacked = seats > 4 ? 2 * (smallestFace(em) + WORDS * em) + 4 : LYING_WORDS * em + 2.6 * SMALLEST_CARD;
  return Math.ceil(foot + stacked);
}

function clash(one: Box, other: Box): boolean {
  return (
    Math.abs(one.x - other.x) < (one.width + other.width) / 2 &&
    Math.abs(one.y - other.y) < (one.height + other.height) / 2
  );
}

/** `em` is the size of a plate's text. People take their share of the room, and cards grow to fill the rest. */
export function arrange(width: number, height: number, seats: number, em: number): Layout {
  const ring = RINGS[seats] ?? [];
  const share = seats > 4 ? (height - (2 * WORDS + 1) * em - 12) / 3.4 : height / 6.4;
  const face = Math.max(smallestFace(em), Math.min(width * 0.17, share));
  const foot = Math.max(TARGET, LYING_WORDS * em, face + 0.7 * em);
  const floor = height - foot;
  const standing = {
    width: Math.min(width / 4, Math.max(width * 0.15, 5.8 * em, face * 1.3), 9 * em),
    height: face + WORDS * em,
  };
  const cramped = floor < standing.height + Math.min(width * 0.52, 3 * face + 80);

  const plates = ring.map(([across, down]) => {
    const lying = cramped && across === 0;
    const size = lying ? { width: Math.min(width / 2, face + 8 * em), height: foot } : standing;
    const spare = Math.max(0, floor - 2 * size.height) / Math.max(1, floor - size.height);
    // With no room to spare, plates that share an edge go to its very ends.
    const pushed = seats > 4 && spare < 0.2 ? Math.sign(down) : down;
    const x = width / 2 + (across * (width - size.width)) / 2;
    return { lying, plate: { x, y: floor / 2 + (pushed * (floor - size.height)) / 2, ...size } };
  });
  const overhead = plates.filter(
    ({ plate }) => Math.abs(plate.x - width / 2) < plate.width * 1.2 && plate.y < floor / 2,
  );
  const ceiling = Math.max(0, ...overhead.map(({ plate }) => plate.y + plate.height / 2));
  const middle = { x: width / 2, y: (ceiling + floor) / 2 };

  const offsets = [[0, 0.44], ...ring.map((place) => place.slice(2))] as [number, number][];
  const cardAt = (size: number, [across, down]: [number, number]) => ({
    x: middle.x + across * size,
    y: middle.y + down * size * TALL,
    // A little more than the card, for its tilt and outline.
    width: size * 1.14,
    height: size * (TALL + 0.12),
  });
  const clear = (box: Box) =>
    box.y > box.height / 2 && box.y + box.height / 2 < floor && !plates.some(({ plate }) => clash(box, plate));
  let card = Math.floor(Math.min(width / 3.4, face * 1.9));
  while (card > 20 && !offsets.every((offset) => clear(cardAt(card, offset)))) card--;

  const nearest = { lying: true, plate: { x: width / 2, y: height - foot / 2, width: face + 6 * em, height: foot } };
  const spots = [nearest, ...plates].map((spot, step) => {
    const [across, down] = offsets[step] as [number, number];
    const { x, y } = cardAt(card, [across, down]);
    // Left under right and top under bottom, so that only corners with no index are overlapped.
    return { ...spot, card: { x, y, tilt: across * 5 || down * -4, layer: Math.round(10 + across * 6 + down * 2) } };
  });
  const upcard = Math.min(Math.max(card * 1.25, 56), (floor - ceiling - 1.5 * em) / TALL);
  return { spots, middle, face, card, upcard, foot };
}

/**
 * The cards of a hand in a box: one fanned row, or two if one would leave too little of each card to tap.
 * A `tall` box has room for two rows, whatever is left in it.
 */
export function fan(count: number, width: number, height: number, tall: boolean) {
  const rows = rowsFor(count, width);
  const perRow = Math.ceil(count / rows);
  const tallest = height / (TALL * (rows === 2 ? 1.76 : tall ? 1.5 : 1.06));
  const card = Math.min(tallest, width - (perRow - 1) * TARGET, width / (1 + (perRow - 1) * 0.56));
  const step = Math.min(Math.max(card * 0.98, TARGET), (width - card) / Math.max(1, perRow - 1));
  const places = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / perRow);
    const off = (index % perRow) - (Math.min(perRow, count - row * perRow) - 1) / 2;
    const reach = rows === 1 ? off / Math.max(2, (perRow - 1) / 2) : 0;
    const top = height - card * TALL * (rows === 1 ? 1.06 : 1.74 - row * 0.73);
    return { x: width / 2 + off * step - card / 2, y: top + reach ** 2 * card * 0.05, tilt: reach * 4 };
  });
  return { card, step, places };
}

export function rowsFor(count: number, width: number): number {
  return count > ONE_ROW && (count + 0.3) * TARGET > width ? 2 : 1;
}
