const SUITS: Record<string, string> = {
  C: "clubs",
  D: "diamonds",
  H: "hearts",
  S: "spades",
  N: "no-trump",
  L: "low no-trump",
};
const RANKS: Record<string, string> = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };

export const JOKERS = ["JK", "JM"];

export function suitName(suit: string): string {
  return SUITS[suit] ?? suit;
}

/** "jack of hearts". `jokers` are a game's own names for them. */
export function cardName(card: string, jokers: string[] = []): string {
  const rank = card.charAt(0);
  if (JOKERS.includes(card)) return jokers[JOKERS.indexOf(card)] ?? "joker";
  return `${RANKS[rank] ?? rank} of ${suitName(card.charAt(1))}`;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "Ann, Bo and Cy" */
export function listed(names: string[]): string {
  // Intl.ListFormat loads its locale on first use, which holds up a slow phone for several frames.
  return names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} and ${names[names.length - 1]}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;
}

/** "Ann, Bo or Cy" */
export function anyOf(names: string[]): string {
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(names);
}

/** "+2", "0" or "−5" */
export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points).replace("-", "−");
}

/** Keeps a right-to-left name from reordering the sentence around it. */
export function isolated(name: string): string {
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** The engine writes `{2}` for the name of seat 2. A name that ends in an initial ends its sentence too. */
export function withNames(text: string, names: string[]): string {
  return text.replace(/\{(\d)\}/g, (_, seat) => names[Number(seat)] ?? "").replace(/(\p{L}\.)\.(?!\.)/gu, "$1");
}
