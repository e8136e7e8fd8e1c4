import { useReply } from "../../kit/useReply";
import type { Sheet } from "../../protocol";
import { useHere } from "../context";
import type { Scene } from "../pacing/scenes";

/** The hands scored as far as `scene`: the server may be a hand, or a game, ahead of the cards on screen. */
export function useSheet({ view, past }: Scene) {
  const { table, online } = useHere();
  const { code, game_number } = past ?? table;
  const scored = view.last_hand?.hand_number ?? 0;
  const path = scored ? `/api/tables/${code}/sheet?game=${game_number}` : null;
  const fetched = useReply<Sheet>(path, { version: `${scored} ${online}` });
  return { ...fetched, scored, hands: fetched.reply?.hands.filter((hand) => hand.hand_number <= scored) };
}
