import { Card } from "../../kit/Card";
import { Sheet } from "../../kit/Sheet";
import { ui } from "../../kit/ui";
import { cardName, listed } from "../../kit/words";
import type { Trick } from "../../protocol";
import styles from "./LastTrick.module.css";

export function LastTrick({ trick, names, onClose }: { trick: Trick; names: string[]; onClose(): void }) {
  return (
    <Sheet title="Last trick" onClose={onClose}>
      <ol class={styles.plays}>
        {trick.plays.map(([seat, card], order) => (
          <li key={seat} data-best={seat === trick.winner || undefined}>
            <Card card={card} />
            <b translate={false}>{names[seat]}</b>
            <span class={ui.muted}>
              {listed([order ? "" : "led", seat === trick.winner ? "won" : ""].filter(Boolean))}
            </span>
          </li>
        ))}
      </ol>
      {trick.skipped?.length ? (
        <p class={ui.muted}>Skipped: {listed(trick.skipped.map((card) => cardName(card)))}.</p>
      ) : null}
    </Sheet>
  );
}
