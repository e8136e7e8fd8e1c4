import { useEffect, useRef, useState } from "preact/hooks";
import { cardName, withNames } from "../../kit/words";
import { useHere } from "../context";
import { playsOf, type Scene } from "../pacing/scenes";
import { trumpLine } from "./Status";

/** What a sighted player would have noticed between two scenes. */
function news({ beat, view, winner, skipped, summary }: Scene, before?: Scene): string[] {
  const [player, card] = view.trick[view.trick.length - 1] ?? [];
  const spoken = playsOf(view).length ? [] : view.said;
  const sentences = [
    beat === "deal" && `{${view.dealer}} deals`,
    beat === "turn-up" && `The ${cardName(view.upcard)} is turned up`,
    ...spoken.map((words, seat) => words !== before?.view.said[seat] && words && `{${seat}}: ${words}`),
    view.trump && !summary && view.trump !== before?.view.trump && trumpLine(view.trump),
    card && view.trick.length !== before?.view.trick.length && `{${player}} plays the ${cardName(card)}`,
    beat === "partner" && `{${view.partner}} is the partner`,
    beat === "won" && skipped && `Skipped: ${skipped.map(cardName).join(", ")}`,
    beat === "won" && `{${winner}} takes the trick`,
    summary && `${summary.headline}. ${summary.detail}`,
    view.choices.length > 0 && `{${view.turn}}, your turn. ${view.prompt}`,
  ];
  return sentences.filter((sentence): sentence is string => Boolean(sentence));
}

/** Tells a screen reader the game, at the pace at which it is shown. */
export function Narrator({ scene }: { scene: Scene }) {
  const { names } = useHere();
  const before = useRef<Scene>();
  const [told, setTold] = useState<{ number: number; text: string }[]>([]);
  const { beat, view } = scene;
  useEffect(() => {
    const text = withNames(news(scene, before.current).join(". "), names);
    before.current = scene;
    if (text) setTold((lines) => [...lines.slice(-3), { number: (lines[lines.length - 1]?.number ?? 0) + 1, text }]);
  }, [beat, view.seq, view.seat, view.trick.length]);
  return (
    <div class="unseen" role="log" aria-label="The game so far">
      {told.map(({ number, text }) => (
        <p key={number}>{text}</p>
      ))}
    </div>
  );
}
