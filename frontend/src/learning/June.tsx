import { Card } from "../kit/Card";
import { Face, type Mood } from "../kit/Face";
import { Suit } from "../kit/Suit";
import { ui } from "../kit/ui";
import styles from "./June.module.css";

type Props = { words: string; cards?: string[]; mood?: Mood; correcting?: boolean };

const SIGNS: Record<string, string> = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };

function drawn(part: string) {
  const suit = SIGNS[part.charAt(0)];
  if (!suit) return part.startsWith("*") ? <dfn>{part.slice(1, -1)}</dfn> : part;
  return (
    <span class={styles.suit}>
      <Suit suit={suit} />
      {part.slice(1)}
    </span>
  );
}

/** June's words, in room kept for them. A word between `*stars*` is one that she is explaining. */
export function June({ words, cards = [], mood, correcting }: Props) {
  return (
    <div class={styles.slip} data-part="june" data-surface="paper" data-correcting={correcting || undefined}>
      <Face name="June" bot mood={mood} />
      <div role="status">
        <p key={words}>
          <span class={ui.unseen}>June: </span>
          {words.split(/(\*.+?\*|[♣♦♥♠]\w+)/).map(drawn)}
        </p>
        {cards.length > 0 && (
          <div class={styles.cards}>
            {cards.map((card) => (
              <Card key={card} card={card} />
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
