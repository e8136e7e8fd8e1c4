import "./centre.css";
import { Card } from "../../kit/Card";
import type { View } from "../../kit/protocol";
import { useHere } from "../context";
import { playsOf, type Scene } from "../pacing/scenes";
import type { Place } from "../places";

/** The middle of the table: the turned card, then each trick. */
export function Centre({ scene, places }: { scene: Scene; places: Place[] }) {
  const { names } = useHere();
  const { beat, view, winner, skipped } = scene;
  const placeOf = (seat?: number) => places.find((place) => place.seat === seat);
  const beforePlay = !playsOf(view).length;
  const goal = placeOf(beforePlay ? view.dealer : winner);
  return (
    <div class="felt-centre" data-beat={beat} style={{ "--to-x": goal?.x, "--to-y": goal?.y }}>
      {beforePlay && <Upcard view={view} />}
      {view.trick.map(([seat, card]) => (
        <div
          key={card}
          data-part="trick"
          class={`trick-card ${seat === winner ? "best" : ""}`}
          style={{ "--x": placeOf(seat)?.x, "--y": placeOf(seat)?.y }}
        >
          <span class="unseen">{names[seat]}:</span>
          <Card card={card} />
          {seat === winner && <span class="trick-wins">Wins</span>}
        </div>
      ))}
      {skipped && <Skipped cards={skipped} />}
      {beat === "partner" && <PartnerFound view={view} />}
    </div>
  );
}

const CAPTIONS = { up: "Turned up", down: "Turned down", taken: "Picked up" };

function Upcard({ view: { upcard, upcard_state, hand } }: { view: View }) {
  if (upcard_state === "gone" || hand.includes(upcard)) return null;
  return (
    <figure class={`felt-upcard ${upcard_state}`}>
      <Card card={upcard} />
      <figcaption>{CAPTIONS[upcard_state]}</figcaption>
    </figure>
  );
}

function Skipped({ cards }: { cards: string[] }) {
  return (
    <figure class="felt-skipped">
      <figcaption>Skipped</figcaption>
      {cards.map((card) => (
        <Card key={card} card={card} />
      ))}
    </figure>
  );
}

function PartnerFound({ view: { called, maker, partner } }: { view: View }) {
  const { names } = useHere();
  return (
    <div class="felt-ceremony">
      {called && <Card card={called} />}
      <p>
        <b>{names[partner ?? 0]}</b> is the partner of {names[maker ?? 0]}!
      </p>
    </div>
  );
}
