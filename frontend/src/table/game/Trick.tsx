import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Card } from "../../kit/Card";
import { ui } from "../../kit/ui";
import type { Play } from "../../protocol";
import type { Scene } from "../pacing/scenes";
import { useCast } from "./cast";
import type { Spot } from "./geometry";
import styles from "./Trick.module.css";
import { pixels } from "./useBox";

type Props = { scene: Scene; spotOf(seat: number): Spot; origin: RefObject<DOMRect | undefined> };

/** The cards in the middle. Each flies in from its owner, and they slide together to the winner's pile. */
export function Trick({ scene, spotOf, origin }: Props) {
  const { view, winner, beat } = scene;
  const pile = spotOf(winner ?? 0).plate;
  return (
    <div
      style={pixels({ "--pile-x": pile.x, "--pile-y": pile.y + pile.height * 0.3 })}
      data-swept={beat === "sweep" || undefined}
    >
      {view.trick.map((play) => (
        <Played key={`${view.hand_number} ${play}`} {...{ play, scene, origin }} spot={spotOf(play[0])} />
      ))}
    </div>
  );
}

function Played({ play: [seat, card], scene, spot, origin }: Omit<Props, "spotOf"> & { play: Play; spot: Spot }) {
  const { names } = useCast();
  const element = useRef<HTMLDivElement>(null);
  const [flies] = useState(scene.beat === "card");

  // The player's own card leaves from where it lay in the hand, or was dropped.
  useLayoutEffect(() => {
    const [from, landed] = [origin.current, element.current];
    origin.current = undefined;
    if (!flies || !from || !landed?.offsetParent) return;
    const board = landed.offsetParent.getBoundingClientRect();
    landed.style.setProperty("--hand-x", `${from.x + from.width / 2 - board.x}px`);
    landed.style.setProperty("--hand-y", `${from.y + from.height / 2 - board.y}px`);
    landed.style.setProperty("--hand-scale", String(from.width / landed.offsetWidth));
  }, []);

  const { x, y, tilt, layer } = spot.card;
  const best = seat === scene.view.winning;
  return (
    <div
      ref={element}
      class={styles.played}
      style={{
        ...pixels({ "--x": x, "--y": y, "--seat-x": spot.plate.x, "--seat-y": spot.plate.y }),
        "--tilt": `${tilt}deg`,
        zIndex: layer,
      }}
      data-part="trick"
      data-seat={seat}
      data-flies={flies || undefined}
      data-best={best || undefined}
    >
      <span class={ui.unseen}>{names[seat]}:</span>
      <Card card={card} />
      {best && (
        <svg
          class={styles.star}
          viewBox="0 0 24 24"
          role="img"
          aria-label={scene.winner === seat ? "Wins" : "Winning so far"}
        >
          <circle cx="12" cy="12" r="12" />
          <path d="m12 4 2.3 5.2 5.7.6-4.3 3.8 1.2 5.6-4.9-2.9-4.9 2.9 1.2-5.6L4 9.8l5.7-.6z" />
        </svg>
      )}
    </div>
  );
}

/** What the deck turned over before it found a card to play. */
export function Skipped({ cards }: { cards: string[] }) {
  return (
    <figure class={styles.skipped} data-part="skipped" data-many={cards.length > 6 || undefined}>
      <figcaption>Skipped</figcaption>
      {cards.map((card) => (
        <Card key={card} card={card} />
      ))}
    </figure>
  );
}
