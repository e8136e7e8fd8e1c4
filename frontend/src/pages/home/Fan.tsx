import { Card, CardBack } from "../../kit/Card";
import "./home.css";

/** Five cards spread as in a hand, for ornament. With none named they are face down. */
export function Fan({ cards }: { cards?: string }) {
  return (
    <div class="home-fan" aria-hidden="true">
      {cards?.split(" ").map((card) => <Card key={card} card={card} />) ??
        Array.from({ length: 5 }, (_, place) => <CardBack key={place} />)}
    </div>
  );
}
