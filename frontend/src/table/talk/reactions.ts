import type { ClientMessage, Line } from "../../protocol";

export type Reaction = Extract<ClientMessage, { type: "react" }>["reaction"];

export const REACTIONS: Record<Reaction, [sign: string, words: string]> = {
  nice: ["👏", "Nice!"],
  thanks: ["🙏", "Thanks"],
  oops: ["🙈", "Oops"],
  wow: ["😮\ufe0f", "Wow"],
  laugh: ["😄\ufe0f", "Ha ha"],
  good_game: ["🤝", "Good game"],
};

export function wordsOf({ kind, text }: Line): string {
  return (kind === "reaction" && REACTIONS[text as Reaction]?.join(" ")) || text;
}
