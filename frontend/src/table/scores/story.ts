import { counted, listed } from "../../kit/words";
import type { Moment, SheetHand } from "../../protocol";
import { points } from "./points";

/** Less than this behind is no comeback. */
const FAR_BEHIND = 3;
const FEATS: [Moment["kind"], one: string, several: string][] = [
  ["lone_march", "a lone march", "lone marches"],
  ["top_bid", "a top bid made", "top bids made"],
  ["march", "a march", "marches"],
  ["euchre", "a euchre", "euchres"],
  ["set", "a set", "sets"],
];

/** How the lead went. Only two sides are compared, and between two sides the higher score is always the better. */
function course(hands: SheetHand[], winner: number, loser: number): string {
  const margins = hands.map(({ scores }) => [scores[winner] ?? 0, scores[loser] ?? 0] as const);
  const [ours, theirs] = margins.reduce((worst, now) => (now[1] - now[0] >= worst[1] - worst[0] ? now : worst));
  if (theirs - ours >= FAR_BEHIND) return `Came back from ${points(ours)} to ${points(theirs)}.`;
  if (hands[hands.length - 1]?.moments.some(({ kind }) => kind === "skunk")) return "A skunk!";
  if (margins.length > 1 && ours > theirs) return "Led from the first hand to the last.";
  const [before, against] = margins[margins.length - 2] ?? [1, 0];
  return before <= against ? "It came down to the last hand." : "";
}

/** The winners' game in a line or two. */
export function storyOf(hands: SheetHand[], winners: number[], sides: number[][]): string {
  const [winner] = winners;
  if (winner === undefined || !hands.length) return "";
  const loser = sides.length === 2 ? sides.flat().find((seat) => !winners.includes(seat)) : undefined;
  // Where each plays for themselves, a euchre is no feat of someone who took no trick in it.
  const theirs = hands.flatMap(({ moments, tricks }) =>
    moments.filter(({ seats }) => seats.some((seat) => winners.includes(seat) && (sides.length === 2 || tricks[seat]))),
  );
  const feats = FEATS.flatMap(([feat, one, several]) => {
    const count = theirs.filter(({ kind }) => kind === feat).length;
    return count ? [count > 1 ? `${count} ${several}` : one] : [];
  });
  const length = counted(hands.length, "hand");
  const deeds = `Won in ${length}${feats.length ? `, with ${listed(feats)}` : ""}.`;
  return `${loser === undefined ? "" : course(hands, winner, loser)} ${deeds}`.trim();
}
