import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ui } from "../../kit/ui";
import { cardName, listed, withNames } from "../../kit/words";
import type { View } from "../../protocol";
import type { SeenEvent } from "../pacing/follow";
import type { Scene } from "../pacing/scenes";
import { trumpLine } from "./Contract";
import { useCast } from "./cast";
import { stampWords } from "./Stamp";

/** A line that tells of a hand has that hand's `seat`. */
type Line = { number: number; text: string; seat: number | null };

function told(event: SeenEvent, { jokers, seat }: View): string | undefined {
  const named = (card: string) => cardName(card, jokers);
  switch (event.type) {
    case "dealt":
      return `{${event.dealer}} deals`;
    case "said":
      return event.words && `{${event.seat}}: ${event.words}`;
    case "swapped":
      return `{${event.seat}} shows the ${listed(event.gave.map(named))}`;
    case "thrown_in":
      return event.shown.length ? `{${event.seat}} shows the ${listed(event.shown.map(named))}` : undefined;
    case "gave":
      return `{${event.seat}} gives {${event.to}} ${event.card && seat !== null ? `the ${named(event.card)}` : "a card"}`;
    case "trump":
      return trumpLine(event.trump);
    case "sat_out":
      return `{${event.seat}} sits out`;
    case "skipped":
      return `The ${named(event.card)} is skipped`;
    case "played":
      return `{${event.seat}} plays the ${named(event.card)}`;
    case "trick":
      return `{${event.seat}} takes the trick`;
    case "scored":
      return `${event.summary.headline}. ${event.summary.detail}`;
    default:
      return undefined;
  }
}

/** Tells a screen reader the game, at the pace at which it is shown. */
export function Narrator({ scene, asked }: { scene: Scene; asked: boolean }) {
  const cast = useCast();
  const [lines, setLines] = useState<Line[]>([]);
  const count = useRef(0);
  const { beat, view, events, stamps = [] } = scene;

  function tell(sentences: (string | false | null | undefined)[], secret: boolean) {
    const text = withNames(sentences.filter(Boolean).join(". "), cast.names);
    const line = { number: ++count.current, text, seat: secret ? view.seat : null };
    if (text) setLines((all) => [...all.slice(-3), line]);
  }

  // On a shared device, the next player could read back through the log.
  useLayoutEffect(() => setLines((all) => all.filter(({ seat }) => seat === null || seat === view.seat)), [view.seat]);

  // Before the scene is painted, so that the page is laid out once for both.
  useLayoutEffect(() => {
    const turned = beat === "turn-up" && view.upcard && `The ${cardName(view.upcard, view.jokers)} is turned up`;
    const secret = events.some((event) => event.type === "gave" && event.card);
    tell(
      [turned, ...events.map((event) => told(event, view)), ...stamps.map((each) => stampWords(each, cast))],
      secret,
    );
  }, [events]);
  useLayoutEffect(() => tell([asked && `{${view.turn}}, your turn. ${view.prompt}`], true), [asked, view.seq]);

  return (
    <div class={ui.unseen} role="log" aria-label="The game so far">
      {lines.map(({ number, text }) => (
        <p key={number}>{text}</p>
      ))}
    </div>
  );
}
