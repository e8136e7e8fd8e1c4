import { usePreferences } from "../../kit/preferences";
import type { Line } from "../../kit/protocol";
import { useHere } from "../context";

export const REACTIONS: Record<string, [sign: string, words: string]> = {
  nice: ["👏", "Nice!"],
  thanks: ["🙏", "Thanks"],
  oops: ["🙈", "Oops"],
  wow: ["😮", "Wow"],
  laugh: ["😄", "Ha ha"],
  good_game: ["🤝", "Good game"],
};

export function wordsOf({ kind, text }: Line): string {
  return (kind === "reaction" && REACTIONS[text]?.join(" ")) || text;
}

/** Muting silences the players. The table's own notices always show, as they say who holds a seat. */
export function useHeard(): Line[] {
  const { lines = [] } = useHere();
  const { mute } = usePreferences();
  return lines.filter((line) => !mute || line.kind === "notice");
}
