import { Card } from "../../kit/Card";
import "./home.css";

/** Five cards spread as in a hand, for ornament. */
export function Fan({ cards }: { cards: string }) {
  return (
    <div class="home-fan" aria-hidden="true">
      {cards.split(" ").map((card) => (
        <Card key={card} card={card} />
      ))}
    </div>
  );
}
