import { useContext } from "preact/hooks";
import { JokerNames } from "../../kit/Card";
import { Suit } from "../../kit/Suit";
import { capital, cardName, suitName, withNames } from "../../kit/words";
import type { Frame } from "../../protocol";
import { Cards } from "./Cards";
import styles from "./Contract.module.css";

const UPCARD = { up: "is turned up", down: "was turned down", taken: "was picked up", gone: "was not picked up" };

type Facts = Pick<Frame, "trump" | "contract" | "alone" | "called" | "upcard" | "upcard_state" | "stands_for" | "bids">;

/** The turned card, and what has come of the bidding so far. */
export function Contract({ facts, names, passedOut }: { facts: Facts; names: string[]; passedOut?: boolean }) {
  const { trump, contract, alone, called, upcard, upcard_state, stands_for, bids } = facts;
  const how = [withNames(contract, names), alone && "going alone", called && `with the ${cardName(called)}`];
  const jokers = useContext(JokerNames);
  const standing = stands_for ? `, standing for ${suitName(stands_for)},` : "";
  const turned = upcard && capital(`the ${cardName(upcard, jokers)}${standing} ${UPCARD[upcard_state]}`);
  const [bidder, bid] = bids.at(-1) ?? [];
  const best = bidder !== undefined && `Highest bid: ${bid}, by ${names[bidder]}`;
  // Beside trump, a card of another suit would be taken for it.
  const shown = trump && upcard_state === "down" ? null : upcard;
  const unnamed = passedOut ? "Nobody named trump" : "Trump is still to be named";
  return (
    <div class={styles.contract} data-part="contract">
      {shown && <Cards cards={[shown]} />}
      <p>
        <b>
          {trump && <Suit suit={trump} />} {trump ? trumpIs(trump) : unnamed}
        </b>{" "}
        <small>{trump ? how.filter(Boolean).join(", ") : turned || best}</small>
      </p>
    </div>
  );
}

function trumpIs(trump: string): string {
  return `${capital(suitName(trump))}${"CDHS".includes(trump) ? " are trump" : ""}`;
}
