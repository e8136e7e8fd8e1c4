// Notes that lie in the middle of the felt before any card is played.

import { Card } from "../../kit/Card";
import { ui } from "../../kit/ui";
import { capital } from "../../kit/words";
import type { View } from "../../protocol";
import type { Scene } from "../pacing/scenes";
import { useCast } from "./cast";
import styles from "./Slips.module.css";

/** The bids so far, the standing one last. Where there are too few `lines` for them, the oldest go unseen. */
export function Bidding({ view: { bids }, lines }: { view: View; lines: number }) {
  const { shorts, you } = useCast();
  const first = bids.length - Math.max(1, Math.floor(lines));
  return (
    <div class={styles.middle}>
      <ol class={styles.bidding} aria-label="Bids so far" data-part="bidding" data-surface="paper">
        {bids.map(([seat, bid], order) => (
          <li key={bid} class={order < first ? ui.unseen : undefined}>
            <span dir="auto" translate={seat === you}>
              {seat === you ? "You" : shorts[seat]}
            </span>{" "}
            <b data-named={typeof bid === "string" || undefined}>{capital(String(bid))}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** Why the cards are being gathered up again, with any that were shown for it. */
export function ThrownIn({ scene: { events } }: { scene: Scene }) {
  const { shorts, you } = useCast();
  const [event] = events;
  if (event?.type !== "thrown_in" || event.seat === null) return null;
  return (
    <div class={styles.middle}>
      <figure class={styles.thrown} data-part="thrown" data-surface="paper">
        <div>
          {event.shown.map((card) => (
            <Card key={card} card={card} />
          ))}
        </div>
        <figcaption>{event.seat === you ? "You call" : `${shorts[event.seat]} calls`} for a new deal</figcaption>
      </figure>
    </div>
  );
}
