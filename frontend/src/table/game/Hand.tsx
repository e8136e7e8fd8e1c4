import "./hand.css";
import { useRef, useState } from "preact/hooks";
import { Card, CardBack } from "../../kit/Card";
import type { Scene } from "../pacing/scenes";
import { BOUNCE_MS, type Move } from "./useMove";

const STEPS: Record<string, "previousElementSibling" | "nextElementSibling"> = {
  ArrowLeft: "previousElementSibling",
  ArrowRight: "nextElementSibling",
};

export function Hand({ scene: { view, beat }, seat, move }: { scene: Scene; seat: number; move: Move }) {
  // While a finger is down the cards keep their places, even if trump is made and they sort anew.
  const [pressed, setPressed] = useState<string[]>();
  const pointer = useRef("");
  const liftedAt = useRef(0);
  const unchanged = pressed?.length === view.hand.length && pressed.every((card) => view.hand.includes(card));
  const cards = unchanged ? pressed : view.hand;
  const choosing = view.choices.some((choice) => choice.kind === "card");

  function tap(card: string, event: MouseEvent) {
    const choice = move.choices.find((each) => each.kind === "card" && each.card === card);
    const byFinger = event.detail > 0 && pointer.current !== "mouse";
    setPressed(undefined);
    if (!choice) {
      if (view.refusals[card] && !move.sending) move.refuse(view.refusals[card]);
    } else if (!byFinger) move.choose(choice);
    else if (move.lifted?.action !== choice.action) {
      liftedAt.current = event.timeStamp;
      move.lift(choice);
    } else if (event.timeStamp - liftedAt.current >= BOUNCE_MS) move.choose(choice);
  }

  function press(event: PointerEvent) {
    pointer.current = event.pointerType;
    setPressed(cards);
    const release = () => setTimeout(() => setPressed(undefined), BOUNCE_MS);
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, release, { once: true });
  }

  function step(event: KeyboardEvent) {
    const neighbour = STEPS[event.key];
    if (neighbour) ((event.target as Element)[neighbour] as HTMLElement | null)?.focus();
  }

  if (!cards.length) {
    return (
      <div class="hand" aria-hidden="true">
        {Array.from({ length: view.held[seat] ?? 0 }, (_, place) => (
          <CardBack key={place} />
        ))}
      </div>
    );
  }
  return (
    <div data-part="hand" class={`hand ${cards.length > 5 ? "six" : ""} ${beat === "deal" ? "dealt" : ""}`}>
      {cards.map((card, place) => {
        const playable = move.choices.some((choice) => choice.kind === "card" && choice.card === card);
        const barred = (choosing && card in view.refusals) || view.out.includes(seat);
        const lifted = [move.lifted, move.sending].some((choice) => choice?.kind === "card" && choice.card === card);
        const trump = view.trumps.includes(card);
        const pickedUp = card === view.upcard && cards.length > 5;
        return (
          <button
            key={card}
            type="button"
            data-playable={playable || undefined}
            class={["hand-card", playable && "playable", barred && "barred", lifted && "lifted"]
              .filter(Boolean)
              .join(" ")}
            style={{ "--place": place }}
            onPointerDown={press}
            onClick={(event) => tap(card, event)}
            onKeyDown={step}
          >
            <Card card={card} />
            {pickedUp && <span class="hand-tag picked-up">Picked up</span>}
            {trump && <span class="hand-tag">Trump</span>}
            {barred && <span class="unseen">, cannot be played</span>}
          </button>
        );
      })}
    </div>
  );
}
