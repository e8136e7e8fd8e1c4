import { useEffect, useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { Card } from "../../kit/Card";
import type { TrumpOrder } from "../../protocol";
import { hasPlays, type Scene } from "../pacing/scenes";
import { Contract } from "./Contract";
import styles from "./TrumpHelp.module.css";
import type { Move } from "./useMove";

/** What is trump and, a tap away, how the trumps rank. They stay in view while play goes on. */
export function TrumpHelp({ scene: { view, summary }, move }: { scene: Scene; move: Move }) {
  const [wanted, want] = useState(false);
  // A small phone has room for this, a hint or a summary, but not for two of them.
  const crowded = !!move.remark || !!summary;
  useEffect(() => void (crowded && want(false)), [crowded]);
  const order = summary ? null : view.trump_order;
  const open = order && wanted && !crowded;
  function toggle() {
    if (move.remark) move.dismiss();
    want(!open);
  }
  return (
    <div class={styles.help} data-playing={hasPlays(view) || undefined} data-unnamed={view.trump === null || undefined}>
      <div class={styles.row}>
        {/* Until trump is named it takes the room of the game's terms. */}
        {open && view.trump === null ? <Order {...order} /> : <Contract view={view} />}
        {order && (
          <Button kind="quiet" class={styles.opener} aria-expanded={!!open} onClick={toggle}>
            Trump order
          </Button>
        )}
      </div>
      {open && view.trump !== null && <Order {...order} />}
    </div>
  );
}

function Order({ heading, cards, note }: TrumpOrder) {
  return (
    <div class={styles.order} data-part="trump-order" data-surface="paper">
      <b>{heading}</b>{" "}
      {cards.length > 0 && (
        <ol>
          {cards.map(([rank, suit]) => (
            <li key={rank + suit}>
              <Card card={rank + suit} />
            </li>
          ))}
        </ol>
      )}
      <span>{note}</span>
    </div>
  );
}
