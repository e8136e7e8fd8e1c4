import { Suit } from "../../kit/Suit";
import { capital, cardName, suitName, withNames } from "../../kit/words";
import type { View } from "../../protocol";
import { useHere } from "../context";
import styles from "./Contract.module.css";
import { useCast } from "./cast";

const NO_SUIT: Record<string, string> = { N: "No trump", L: "No trump, low" };

export function trumpLine(trump: string): string {
  return NO_SUIT[trump] ?? `${capital(suitName(trump))} are trump`;
}

/** Trump and how it came about. Until there is one, the terms of the game. */
export function Contract({ view }: { view: View }) {
  const { goal, house_rules } = useHere().table.settings;
  const { shorts, sides } = useCast();
  const { trump, contract, called, partner, outlook } = view;
  if (trump === null) {
    const counted = sides.length > 2 || view.track?.hands; // by the score line
    const raced = sides.length > 2 && view.track?.goal != null; // which then names the goal too
    const terms = [!counted && `Hand ${view.hand_number}`, !raced && goal, house_rules].filter(Boolean);
    return (
      <p class={styles.terms} data-part="contract">
        {terms.join(" · ") || "Trump is still to be named"}
      </p>
    );
  }
  const secret = called && partner === null && `Partner: whoever has the ${cardName(called)}`;
  return (
    <p class={styles.contract} data-part="contract" data-surface="paper">
      <b>
        <Suit suit={trump} /> {trumpLine(trump)}
      </b>
      {contract && (
        <span data-counting={outlook ? "" : undefined}>
          {withNames(contract, shorts)}
          {outlook && " · "}
          {outlook && <b data-part="outlook">{outlook}</b>}
        </span>
      )}
      {secret && view.last_hand?.hand_number !== view.hand_number && <span>{secret}</span>}
    </p>
  );
}
