import { counted } from "../../kit/words";
import type { Explanation, PlayedLine } from "../../protocol";
import type { Cast } from "../../table/game/cast";

export function headline({ verdict, is_proven }: Explanation): string {
  if (is_proven) return verdict === "right" ? "That’s the best card!" : "Not the best card.";
  return { right: "Sharp agrees!", as_good: "Too close to call.", wrong: "Sharp disagrees." }[verdict];
}

/** What a line scores for the reader and, where there is just one, for the other side. */
export function scored({ points }: PlayedLine, { sides }: Cast): string {
  const [ours = 0, theirs = 0] = sides.map(([seat = 0]) => points[seat]);
  // Where each plays alone, a score may be better low.
  if (sides.length > 2)
    return ours ? `Your score goes ${ours < 0 ? "down" : "up"} ${Math.abs(ours)}.` : "Your score stays.";
  const told = (who: string, count: number) =>
    count && `${who} ${count < 0 ? "lose" : "score"} ${counted(Math.abs(count), "point")}.`;
  return [told("You", ours), told("They", theirs)].filter(Boolean).join(" ") || "Nobody scores.";
}
