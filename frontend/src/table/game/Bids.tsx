import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { Suit } from "../../kit/Suit";
import { ui } from "../../kit/ui";
import { capital, suitName, withNames } from "../../kit/words";
import type { Choice } from "../../protocol";
import styles from "./Bids.module.css";
import { useCast } from "./cast";
import type { Move } from "./useMove";

const NO_SUIT: Record<string, string> = { N: "No trump", L: "Low" };

/** Calls in one row. Under them, going alone at one end and passing at the other. All look alike. */
export function Bids({ bids, move }: { bids: Choice[]; move: Move }) {
  const { shorts } = useCast();
  const ofKind = (kind: Choice["kind"]) => bids.filter((bid) => bid.kind === kind && !bid.cards.length);
  const [calls, lone, passes] = [ofKind("call"), ofKind("alone"), ofKind("pass")];
  // Where every call can also be made alone, one switch stands for them all.
  const paired = lone.length > 0 && lone.every(({ suit }) => suit && calls.some((call) => call.suit === suit));
  const [alone, setAlone] = useState(paired && lone.some((bid) => bid.action === move.hinted));
  const offered = alone ? lone : calls;
  const [tiled, crowded] = [offered.length > 2, offered.length > 4];
  // One button stands for every way of giving up cards, which are picked in the hand.
  const giving = bids.find((bid) => bid.cards.length > 0);

  function button(bid: Choice, tile = false) {
    const label = withNames(bid.label, shorts);
    const hinted = bid.action === move.hinted;
    const brief = capital(bid.suit ? (NO_SUIT[bid.suit] ?? suitName(bid.suit)) : String(bid.bid ?? label));
    // In a crowded row there is room for a sign or a word, but not for both.
    const signed = bid.suit && !(tile && crowded && bid.suit in NO_SUIT);
    return (
      <Button
        key={bid.action}
        class={styles.bid}
        aria-label={hinted ? `${label} (the hint)` : label}
        data-action={bid.action}
        data-hinted={hinted || undefined}
        onClick={() => move.choose(bid)}
      >
        {signed && <Suit suit={bid.suit as string} class={styles.suit} />}
        {!(tile && crowded && signed) && <span>{tile ? brief : label}</span>}
      </Button>
    );
  }

  return (
    <div class={styles.bids} data-part="bids">
      {(offered.length > 0 || giving) && (
        <div
          class={styles.calls}
          data-tiled={tiled ? (offered[0]?.suit ? "suits" : "numbers") : undefined}
          data-count={offered.length}
          data-crowded={crowded || undefined}
          data-wrapped={offered.length > 7 || undefined}
          style={{ "--per-row": Math.ceil(offered.length / 2) }}
        >
          {offered.map((bid) => button(bid, tiled))}
          {giving && (
            <Button class={styles.bid} disabled={!move.ready} onClick={() => move.ready && move.choose(move.ready)}>
              {move.ready
                ? `${capital(giving.verb)} these cards`
                : `Tap ${giving.cards.length} cards to ${giving.verb}`}
              {move.ready && <span class={ui.unseen}>: {move.ready.label}</span>}
            </Button>
          )}
        </div>
      )}
      {passes.length > 0 && <div class={styles.pass}>{passes.map((bid) => button(bid))}</div>}
      {lone.length > 0 && (
        <div class={styles.alone} data-part="alone">
          {paired ? (
            <label class={styles.switch} data-on={alone || undefined}>
              <input type="checkbox" checked={alone} onChange={() => setAlone(!alone)} />
              Go alone
            </label>
          ) : (
            lone.map((bid) => button(bid))
          )}
        </div>
      )}
    </div>
  );
}
