import { Card, CardBack } from "../../kit/Card";
import { UNKNOWN } from "./story";

type Props = { cards: string[]; advised?: string | null; played?: string | null };

/** A row of cards, with Sharp's choice and the player's own marked. */
export function Cards({ cards, advised, played }: Props) {
  return (
    <span class="study-cards">
      {cards.map((card, place) =>
        card === UNKNOWN ? (
          <span key={place} role="img" aria-label="a card that the record does not give">
            <CardBack />
          </span>
        ) : (
          <span key={card} class={card === advised ? "advised" : ""}>
            <Card card={card} />
            {(card === advised || card === played) && <small>{card === advised ? "Sharp" : "Chosen"}</small>}
          </span>
        ),
      )}
    </span>
  );
}
