// Each event states its outcome, so following a game is only bookkeeping.

import type { Table, Trick, View } from "../../protocol";

export type SeenEvent = NonNullable<Table["events"]>[number];

function plus(counts: number[], seat: number, step: number): number[] {
  return counts.map((count, each) => (each === seat ? count + step : count));
}

/** A hand may hold a card twice, and only one goes. */
export function without(cards: string[], card: string | null): string[] {
  const place = cards.indexOf(card ?? "");
  return cards.filter((_, each) => each !== place);
}

function losing(view: View, seat: number, card: string | null): View {
  return { ...view, held: plus(view.held, seat, -1), hand: seat === view.seat ? without(view.hand, card) : view.hand };
}

function gaining(view: View, seat: number, card: string | null): View {
  const seen = card !== null && seat === view.seat && view.hand.length > 0;
  return { ...view, held: plus(view.held, seat, 1), hand: seen ? [...view.hand, card] : view.hand };
}

export function lastTrick(view: View): Trick | null | undefined {
  return view.taken[view.taken.length - 1] ?? view.last_hand?.last_trick;
}

/** Nobody is asked for anything in a view that the server never sent. */
export function unasked(view: View): View {
  return { ...view, turn: null, legal: [], choices: [], refusals: {}, prompt: "", waiting: "", can_claim: false };
}

/** The table as it was when the cards of `view` had just been dealt. */
export function asDealt(view: View): View {
  return {
    ...unasked(view),
    ...{ trump: null, maker: null, alone: false, called: null, partner: null, winning: null, contract: "", titles: {} },
    ...{ trumps: [], said: [], trick: [], taken: [], out: [], needs: [], shown: [], makers: [], winners: [] },
    ...{ bids: [], outlook: "", given: [], stands_for: null },
    hand: without(view.hand, view.upcard),
    tricks: view.tricks.map(() => 0),
    upcard_state: view.upcard ? "up" : "gone",
  };
}

/** The table after `event`. A deal takes the reader's own cards from `latest`, the view that came with it. */
export function after(view: View, event: SeenEvent, latest: View): View {
  const sameHand = view.hand_number === latest.hand_number;
  switch (event.type) {
    case "dealt": {
      const { hand_number, dealer, held, stock, upcard } = event;
      const hand = hand_number === latest.hand_number ? latest.hand : [];
      const { seat, trump_order } = latest;
      return asDealt({ ...view, seat, hand, hand_number, dealer, held, stock, upcard, trump_order });
    }
    case "said": {
      const said = view.held.map((_, seat) =>
        seat === event.seat ? event.words : (!event.clears && view.said[seat]) || "",
      );
      return { ...view, said, alone: view.alone || event.alone };
    }
    case "upcard":
      if (event.to === "hand")
        return { ...gaining(view, event.seat ?? view.dealer, view.upcard), upcard_state: "taken" };
      if (event.to === "down" || event.to === "gone") return { ...view, upcard_state: event.to };
      return { ...view, upcard_state: "gone", stock: view.stock + 1 };
    case "upcard_suit":
      return { ...view, stands_for: event.suit };
    case "claimed":
      return { ...view, outlook: view.outlook && "claimed" };
    case "swapped":
      return {
        ...view,
        shown: [...view.shown, ...event.gave.map((card): [number, string] => [event.seat, card])],
        hand: event.took ? [...event.gave.reduce(without, view.hand), ...event.took] : view.hand,
      };
    case "discarded":
      return losing(view, event.seat, event.card);
    case "gave":
      return gaining(losing(view, event.seat, event.card), event.to, event.card);
    case "trump":
      return {
        ...view,
        ...{ trump: event.trump, maker: event.maker },
        ...(sameHand
          ? { contract: latest.contract, trump_order: latest.trump_order }
          : { contract: "", trump_order: null }),
      };
    case "sat_out":
      return { ...view, out: [...view.out, event.seat] };
    case "needs":
      return { ...view, needs: event.needs };
    case "called":
      return { ...view, called: event.card };
    case "partner":
      return { ...view, partner: event.seat };
    case "skipped":
      return { ...view, stock: view.stock - 1 };
    case "played":
      return {
        ...(event.source === "stock" ? { ...view, stock: view.stock - 1 } : losing(view, event.seat, event.card)),
        trick: [...view.trick, [event.seat, event.card]],
        winning: event.winning,
      };
    case "trick":
      return {
        ...view,
        tricks: plus(view.tricks, event.seat, 1),
        taken: [...view.taken, { plays: view.trick, winner: event.seat }],
        trick: [],
        winning: null,
        why_won: String(lastTrick(latest)?.plays) === String(view.trick) ? latest.why_won : "",
      };
    case "awarded":
      return { ...view, tricks: plus(view.tricks, event.seat, event.count) };
    case "scored":
      return { ...view, scores: event.summary.scores, last_hand: event.summary, barn: latest.barn };
    default:
      return view;
  }
}
