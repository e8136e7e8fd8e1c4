import { Card } from "../../kit/Card";
import { Sheet } from "../../kit/Sheet";
import { ui } from "../../kit/ui";
import { cardName, listed } from "../../kit/words";
import type { Trick } from "../../protocol";
import styles from "./LastTrick.module.css";

export type Recalled = { trick: Trick; why: string; names: string[] };

export function LastTrick({ trick, why, names, onClose }: Recalled & { onClose(): void }) {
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
      {why && <p data-part="why-won">{why}</p>}
      {trick.skipped?.length ? (
        <p class={ui.muted}>Skipped: {listed(trick.skipped.map((card) => cardName(card)))}.</p>
      ) : null}
    </Sheet>
  );
}
