import { Card, CardBack } from "../../kit/Card";
import { sound } from "../../kit/sounds";
import { capital, suitName } from "../../kit/words";
import { DEAL_MS } from "../pacing/pacer";
import type { Scene } from "../pacing/scenes";
import styles from "./Deal.module.css";
import type { Spot } from "./geometry";
import { pixels } from "./useBox";

const SHUFFLE_MS = 200;
const FLIGHT_MS = 300;

/** Each packet, and when it leaves the dealer. Someone who arrives as a game begins was not told how it was dealt. */
function packetsOf({ events: [event], view: { held, dealer } }: Scene) {
  const round = held.map((_, step) => (dealer + 1 + step) % held.length);
  const halves = [Math.ceil, Math.floor].flatMap((half) =>
    round.map((seat) => [seat, half((held[seat] ?? 0) / 2)] as const),
  );
  const packets = event?.type === "dealt" ? event.packets : halves;
  const gap = (DEAL_MS - SHUFFLE_MS - FLIGHT_MS) / Math.max(1, packets.length - 1);
  return packets.map(([seat, count], order) => ({ seat, count, leaves: SHUFFLE_MS + order * gap }));
}

/** When each card of a seat's hand reaches it. */
export function arrivals(scene: Scene, seat: number): number[] {
  const own = packetsOf(scene).filter((packet) => packet.seat === seat);
  return own.flatMap(({ count, leaves }) => Array<number>(count).fill(leaves + FLIGHT_MS * 0.6));
}

export function Stock({ shuffled }: { shuffled?: true }) {
  return (
    <div class={styles.stock} data-shuffled={shuffled}>
      <CardBack />
    </div>
  );
}

/** Cards going round in twos and threes. */
export function Deal({ scene, spotOf }: { scene: Scene; spotOf(seat: number): Spot }) {
  return (
    <div aria-hidden="true" data-part="deal">
      <Stock shuffled />
      {packetsOf(scene).map(({ seat, count, leaves }, order) => (
        <div
          key={order}
          class={styles.packet}
          data-part="packet"
          style={{
            ...pixels({ "--x": spotOf(seat).plate.x, "--y": spotOf(seat).plate.y }),
            animationDelay: `${leaves}ms`,
          }}
          onAnimationStart={() => sound("deal")}
        >
          {Array.from({ length: count }, (_, place) => (
            <CardBack key={place} />
          ))}
        </div>
      ))}
    </div>
  );
}

const CAPTIONS = { up: "Turned up", down: "Turned down", taken: "Picked up" };

/** The kitty, and the card turned on it. That card stays readable until play starts, as people forget what it was. */
export function Upcard({ scene: { view, beat } }: { scene: Scene }) {
  const { upcard, upcard_state: state, stands_for } = view;
  if (!upcard || state === "gone") return null;
  const suit = stands_for && state !== "taken" && capital(suitName(stands_for));
  return (
    <figure class={styles.upcard} data-part="upcard" data-state={state} data-turning={beat === "turn-up" || undefined}>
      <CardBack class={styles.kitty} />
      <Card card={upcard} class={styles.turned} />
      <figcaption>{suit ? `${suit} ${state === "up" ? "on offer" : "turned down"}` : CAPTIONS[state]}</figcaption>
    </figure>
  );
}
