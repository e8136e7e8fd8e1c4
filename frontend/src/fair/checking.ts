// Holds a proof to what was seen. `euchre verify` does the same in tables/proofs/checking.py, and a test keeps them alike.

import { cardName, counted, listed } from "../kit/words";
import type { Evidence, Proof, Seen, SeenDeal, SeenSeat } from "../protocol";
import { without } from "./cards";
import { firstDealer, inDeal, sealOf } from "./recipe";

export type Findings = {
  /** "sealed" is sound but for resting on a cut that is not ours, and "unsure" saw too little. */
  verdict: "sound" | "sealed" | "unsure" | "differs";
  title: string;
  faults: string[];
  /** What this browser cannot vouch for. */
  doubts: string[];
  checked: string[];
};

const RANKS = [..."23456789TJQKA"];
const SUITS = [..."CDHS"];

const named = (cards: string[]) => listed(cards.map((card) => `the ${cardName(card)}`)) || "no card";
const seatName = (seat: number) => `seat ${seat + 1}`;

function isInOrder(pack: string[]): boolean {
  const ranks = RANKS.filter((rank) => pack.includes(`${rank}C`));
  const copies = pack.filter((card) => card === pack[0]).length;
  const suited = SUITS.flatMap((suit) => ranks.flatMap((rank) => Array<string>(copies).fill(rank + suit)));
  return ranks.length > 0 && [[], ["JK"], ["JK", "JM"]].some((jokers) => `${[...suited, ...jokers]}` === `${pack}`);
}

function* cutFaults({ cuts, set_aside }: Proof, seen: Seen) {
  if (seen.seats !== null && seen.seats !== cuts.length)
    yield `The proof has ${counted(cuts.length, "cut")}, for a table of ${seen.seats}.`;
  for (const { text, accepted, seat } of seen.cuts) {
    if (!cuts.includes(text)) {
      if (accepted && set_aside !== null && !set_aside?.includes(text))
        yield "The server accepted a cut from this device, and left it out of the shuffle.";
    } else if (seat !== null && cuts[seat] !== text)
      yield `This device’s cut for ${seatName(seat)} was moved to ${seatName(cuts.indexOf(text))}.`;
  }
  for (const seat of seen.bots ?? [])
    if (cuts[seat]) yield `The proof has a cut for ${seatName(seat)}, where a bot sat. Bots never cut.`;
}

function* dealFaults(proof: Proof, deal: SeenDeal) {
  const players = proof.cuts.length;
  const size = deal.hand_size;
  const order = inDeal(proof, deal.number);
  const rest = order.slice(players * size);
  const turned = rest.slice(0, deal.upcard ? 1 : 0);
  const stock = rest.slice(turned.length);
  const dealt = (seat: number, drew: number) => [...order.slice(seat * size).slice(0, size), ...stock.slice(0, drew)];
  const had = (seat: number, seen: SeenSeat | undefined = deal.seats[seat]) => [
    ...dealt(seat, seen?.drew ?? 0),
    ...(seen?.took_upcard ? turned : []),
  ];

  // A lone player's opponent is the deck, which always deals.
  const dealer = players === 1 ? 1 : (firstDealer(proof) + deal.hand_number - 1) % players;
  if (deal.dealer !== dealer) yield `${seatName(deal.dealer)} dealt, but the proof gives ${seatName(dealer)}.`;
  if (deal.upcard && deal.upcard !== turned[0])
    yield `${named([deal.upcard])} was turned up, but the proof gives ${named(turned)}.`;
  for (const { seat, cards, drew } of deal.hands) {
    const due = dealt(seat, drew);
    if (!cards) yield `the secret does not open this device’s note of ${seatName(seat)}’s cards.`;
    else if (`${[...cards].sort()}` !== `${[...due].sort()}`)
      yield `${seatName(seat)} was dealt ${named(without(cards, due))}, but the proof gives ${named(without(due, cards))}.`;
  }
  for (const [seat, { shown, given_by }] of deal.seats.entries()) {
    if (seat >= players) {
      const orders = [rest, [...stock, ...turned]];
      if (!orders.some((cards) => shown.every((card, at) => card === cards[at])))
        yield "the deck’s cards did not come in the proof’s order.";
      continue;
    }
    const extra = without(shown, had(seat));
    const givable = [...new Set(given_by)].flatMap((giver) => had(giver));
    const strays = extra.length > given_by.length ? extra : without(extra, givable);
    if (strays.length) yield `${seatName(seat)} had ${named(strays)}, which the proof does not give it.`;
  }
}

function faultsIn({ proof, seen }: Evidence): string[] {
  // With the wrong secret every card differs too, which would only bury this.
  if (seen.seal !== null && sealOf(proof.secret) !== seen.seal)
    return ["The server’s secret is not the one that it sealed."];
  const faults = [...cutFaults(proof, seen)];
  if (!isInOrder(proof.pack))
    faults.push("The proof’s deck is not in the stated order, suit by suit from low to high.");
  for (const deal of seen.deals)
    for (const fault of dealFaults(proof, deal)) faults.push(`In hand ${deal.hand_number}, ${fault}`);
  return [...new Set(faults)];
}

/** Why the server may have had a say in the cards, or nothing. */
function cutDoubt({ cuts, set_aside }: Proof, seen: Seen): string | undefined {
  const missing = seen.cuts.filter(({ text }) => !cuts.includes(text));
  if (missing.some(({ text, accepted }) => accepted || set_aside?.includes(text)))
    return "The server says that this device’s cut was replaced, as happens when your seat is open on another device or is freed.";
  if (!cuts.some(Boolean)) return "Nobody cut for this game, so its shuffle rests on the server alone.";
  if (missing.length) return "The game began before this device’s cut reached the server.";
  if (!seen.cuts.length) return "This device did not cut. Each player’s device vouches only for its own cut.";
  if (seen.bots === null && cuts.some((cut) => cut && seen.cuts.every(({ text }) => text !== cut)))
    return "This device missed the start, so it cannot say that every cut came from a person.";
}

export function check(evidence: Evidence): Findings {
  const { proof, seen } = evidence;
  const faults = faultsIn(evidence);
  if (faults.length)
    return { verdict: "differs", title: "These deals do not check out", faults, doubts: [], checked: [] };

  const held = seen.deals.filter(({ hands }) => hands.length).length;
  const deals = Math.max(proof.deals ?? 0, ...seen.deals.map(({ number }) => number));
  const doubt = cutDoubt(proof, seen);
  const doubts = [
    seen.seal === null && "This device never saw the seal, so it cannot say when the secret was chosen.",
    doubt,
    !held && "This device saw no hand of this game, so it has no cards of its own to compare.",
    held > 0 &&
      held < deals &&
      `This device saw its cards in ${held} of ${deals} deals, and cannot vouch for the rest.`,
  ].filter((line) => typeof line === "string");
  const checked = [
    seen.seal !== null && "The secret is the one that the server sealed.",
    !doubt && "This device’s cut is in the shuffle, and no bot has one.",
    "The deck began in the stated order.",
    seen.deals.length > 0 &&
      `The dealer and the cards that this device saw in ${counted(seen.deals.length, "deal")} follow from the proof.`,
  ].filter((line) => typeof line === "string");

  const found = { faults, doubts, checked };
  if (seen.seal === null || !held)
    return { ...found, verdict: "unsure", title: "Too little seen to check these deals" };
  const which = held < deals ? "The deals you saw" : "These deals";
  if (doubt) return { ...found, verdict: "sealed", title: `${which} match the seal` };
  return { ...found, verdict: "sound", title: `${which} check out` };
}
