import { Card, CardBack } from "../../kit/Card";
import { cx } from "../../kit/ui";
import styles from "./Cards.module.css";

/** A card that a record does not give. */
const UNKNOWN = "??";

type Props = { cards: string[]; advised?: string | null; chosen?: string | null; class?: string };

/** A row of cards, which overlap where they must. Sharp's choice and the player's own are marked. */
export function Cards({ cards, advised, chosen, class: extra }: Props) {
  const marks = { [cards.indexOf(advised ?? "")]: "Sharp", [cards.indexOf(chosen ?? "")]: "Chosen" };
  return (
    <span class={cx(styles.cards, extra)}>
      {cards.map((card, place) => (
        <span key={place} data-mark={marks[place]}>
          {card === UNKNOWN ? (
            <span role="img" aria-label="a card that the record does not give">
              <CardBack />
            </span>
          ) : (
            <Card card={card} />
          )}
          {marks[place] && <small>{marks[place]}</small>}
        </span>
      ))}
    </span>
  );
}
