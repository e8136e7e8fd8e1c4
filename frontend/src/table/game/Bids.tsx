import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { Card } from "../../kit/Card";
import type { Choice } from "../../kit/protocol";
import { Suit } from "../../kit/Suit";
import { withNames } from "../../kit/words";
import { useHere } from "../context";
import type { Move } from "./useMove";

/** A bid that gives up cards from the hand is quicker seen than read. */
function Label({ text, cards }: { text: string; cards: string[] }) {
  if (!cards.length) return <span>{text}</span>;
  return (
    <span class="table-pictured" role="img" aria-label={text}>
      {text.split(" ")[0]}
      {cards.map((card) => (
        <Card key={card} card={card} />
      ))}
    </span>
  );
}

/** Calls in one row. Under them, going alone at one end and passing at the other. */
export function Bids({ bids, hand, move }: { bids: Choice[]; hand: string[]; move: Move }) {
  const { names } = useHere();
  const ofKind = (kind: Choice["kind"]) => bids.filter((bid) => bid.kind === kind);
  const [calls, lone, passes] = [ofKind("call"), ofKind("alone"), ofKind("pass")];
  // Where every call can also be made alone, one switch stands for them all.
  const paired = lone.length > 0 && lone.every(({ suit }) => suit && calls.some((call) => call.suit === suit));
  const [alone, setAlone] = useState(paired && lone.some((bid) => bid.action === move.hinted));
  const offered = alone ? lone : calls;

  const button = (bid: Choice, kind: "primary" | "plain") => (
    <Button
      key={bid.action}
      kind={kind}
      class={bid.action === move.hinted ? "hinted" : ""}
      data-action={bid.action}
      onClick={() => move.choose(bid)}
    >
      {bid.suit && <Suit suit={bid.suit} />}
      <Label text={withNames(bid.label, names)} cards={bid.action.split(" ").filter((word) => hand.includes(word))} />
      {bid.action === move.hinted && <span class="unseen">(the hint)</span>}
    </Button>
  );

  return (
    <div class="table-bids" data-part="bids">
      {offered.length > 0 && (
        <div class={`table-calls ${offered.length > 2 && offered[0]?.suit ? "suits" : ""}`}>
          {offered.map((bid) => button(bid, "primary"))}
        </div>
      )}
      <div class="table-ends">
        {passes.map((bid) => button(bid, "plain"))}
        {paired ? (
          <label class="button table-alone">
            <input type="checkbox" checked={alone} onChange={() => setAlone(!alone)} />
            Go alone
          </label>
        ) : (
          <div class="table-alone">{lone.map((bid) => button(bid, "plain"))}</div>
        )}
      </div>
    </div>
  );
}
