import { Sheet } from "../../kit/Sheet";
import { Suit } from "../../kit/Suit";
import { cx, ui } from "../../kit/ui";
import { anyOf, cardName, suitName, withNames } from "../../kit/words";
import type { Question, View } from "../../protocol";
import { seatedAt } from "../../table/game/cast";
import { Cards } from "../study/Cards";
import { Played } from "./Played";
import styles from "./SoFar.module.css";

/** All that the seat knows, which is all that a proof may use. */
export function SoFar({ question: { table, known }, onClose }: { question: Question; onClose(): void }) {
  const [view, cast] = [table.view as View, seatedAt(table)];
  const { names } = cast;
  const { dealer, held, out, trump, taken, trick, seat, hand, jokers } = view;
  const inPlay = held.reduce((sum, count, each) => sum + (each === seat || out.includes(each) ? 0 : count), 0);
  const buried = known.unseen.flat().length - inPlay;
  const lacking = known.lacks.flatMap((suits, each) => (suits.length && each !== seat ? [{ each, suits }] : []));
  return (
    <Sheet title="The hand so far" onClose={onClose}>
      {hand.length > 0 && (
        <section class={styles.part}>
          <h3>Your cards</h3>
          <Cards cards={hand} />
        </section>
      )}
      {trump && (
        <section class={styles.part} data-part="unseen">
          <h3>Cards still out</h3>
          <div class={styles.suits}>
            {known.unseen.map((cards) => (
              <Cards key={cards[0]} cards={cards} />
            ))}
          </div>
          <p class={cx(ui.muted, ui.small)}>
            {buried > 0 && inPlay > 0 && `The players hold ${inPlay} of these. The rest are out of play. `}
            {known.dealers && `Only ${names[dealer]} can have the ${cardName(known.dealers, jokers)}.`}
          </p>
        </section>
      )}
      {taken.length + trick.length > 1 && (
        <section class={styles.part} data-part="lacks">
          <h3>Who is out of a suit</h3>
          {lacking.length === 0 && <p>The others have followed suit every time.</p>}
          {lacking.map(({ each, suits }) => (
            <p key={each}>
              {suits.map((suit) => (
                <Suit key={suit} suit={suit} />
              ))}{" "}
              {names[each]} has no {anyOf(suits.map(suitName))}.
            </p>
          ))}
        </section>
      )}
      {trump && taken.length + trick.length > 0 && (
        <section class={styles.part}>
          <h3>Cards played</h3>
          <Played tricks={trick.length ? [...taken, { plays: trick }] : taken} first={1} cast={cast} />
        </section>
      )}
      <section class={styles.part}>
        <h3>The bidding</h3>
        <p>{withNames([...known.bidding, ""].join(". "), names)}</p>
      </section>
    </Sheet>
  );
}
