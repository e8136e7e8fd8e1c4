import { Card } from "../../kit/Card";
import type { Trick } from "../../kit/protocol";
import { Sheet } from "../../kit/Sheet";
import { cardName, listed } from "../../kit/words";
import { useHere } from "../context";

export function LastTrick({ trick, onClose }: { trick: Trick; onClose(): void }) {
  return (
    <Sheet title="Last trick" onClose={onClose}>
      <WhoPlayedWhat trick={trick} />
      {trick.skipped && <p class="muted">Skipped: {listed(trick.skipped.map(cardName))}.</p>}
    </Sheet>
  );
}

export function WhoPlayedWhat({ trick }: { trick: Trick }) {
  const { names } = useHere();
  return (
    <ol class="trick-recalled" aria-label="Last trick">
      {trick.plays.map(([seat, card], order) => (
        <li key={card} class={seat === trick.winner ? "best" : ""}>
          <Card card={card} />
          <b>{names[seat]}</b>
          <span class="muted">{listed([order ? "" : "led", seat === trick.winner ? "won" : ""].filter(Boolean))}</span>
        </li>
      ))}
    </ol>
  );
}
