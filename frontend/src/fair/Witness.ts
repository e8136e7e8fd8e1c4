import type { SeenSeat, Table, View } from "../protocol";
import { without } from "./cards";
import { type NotedDeal, type Notes, note } from "./notebook";
import { lock } from "./recipe";

const DEALS_KEPT = 200;
/** An honest server gives one, or two after a swap. */
const SIGHTINGS_KEPT = 4;
const PUBLIC_VERBS = ["play", "skip", "swap"];

function actionsOf({ history }: View) {
  return history.map(([seat, action]) => {
    const [verb = "", ...words] = action.split(" ");
    return { seat, verb, cards: words.filter((word) => /^[2-9A-Z][A-Z]$/.test(word)) };
  });
}

/** Only what every player saw, as this is stored unlocked. */
function seenOf(view: View, seat: number): SeenSeat {
  const actions = actionsOf(view);
  const cardsOf = (verbs: string[]) =>
    actions.flatMap((each) => (each.seat === seat && verbs.includes(each.verb) ? each.cards : []));
  return {
    shown: cardsOf(PUBLIC_VERBS),
    drew: cardsOf(["swap"]).length,
    took_upcard: view.upcard_state === "taken" && seat === view.dealer,
    given_by: seat === view.maker ? actions.filter(({ verb }) => verb === "give").map((each) => each.seat) : [],
  };
}

/** What the seat was dealt or drew, worked back from any moment of the hand. Nothing while its cards are withheld. */
function dealtTo(view: View, seat: number, { drew, took_upcard }: SeenSeat): string[] | undefined {
  const actions = actionsOf(view);
  const parted = actions.flatMap((each) => (each.seat === seat ? each.cards : []));
  const gifts = actions.flatMap((each) => (each.seat !== seat && each.verb === "give" ? each.cards : []));
  const cards = without([...view.hand, ...parted], took_upcard ? [...gifts, view.upcard ?? ""] : gifts);
  return cards.length === view.hand_size + drew ? cards : undefined;
}

/** Who was a bot, and where our cuts should be. Both may change from the second deal on. */
function noteStart(notes: Notes, { seats, mine, status }: Table, view: View): void {
  notes.seats = seats.length;
  if (status !== "playing" || view.hand_number > 1 || view.redeals.length) return;
  const bots = seats.flatMap((sitter, seat) => (sitter?.bot ? [seat] : []));
  // Someone who cut, and has since asked to be forgotten, leaves a bot behind.
  if (!view.history.length || seats.length - bots.length >= (notes.people ?? Infinity)) notes.bots = bots;
  for (const cut of notes.cuts) cut.seat = mine.find((seat) => seats[seat]?.label === cut.label) ?? null;
}

/** A hand's last cards are never in a view, which by then shows the next deal. */
function noteLastCards(deal: NotedDeal, events: NonNullable<Table["events"]>, seq: number): void {
  const end = events.findIndex(({ type }) => type === "dealt");
  const last = events.slice(0, end);
  if (end < 0 || last.some(({ type }) => type === "upcard" || type === "swapped" || type === "gave")) return;
  for (const event of last) {
    if (event.type === "played" || event.type === "skipped") deal.seats[event.seat]?.shown.push(event.card);
    if (event.type === "thrown_in" && event.seat !== null) deal.seats[event.seat]?.shown.push(...event.shown);
  }
  deal.seq = seq;
}

type Place = { game: number; deal: number; seq: number };

/** Deals are counted as they come. If its word were taken, the server could pass over those that it did not like. */
function placeOf({ view, events, game_number: game }: Table, before: Place | undefined): Place {
  if (!view) return { game, deal: 0, seq: -1 };
  if (!events || !before) return { game, deal: view.hand_number + view.redeals.length, seq: view.seq };
  const dealt = events.filter(({ type }) => type === "dealt").length;
  return { game, deal: (before.game === game ? before.deal : 0) + dealt, seq: view.seq };
}

/** Notes the cards of each deal, as one page is shown them. */
export class Witness {
  private place: Place | undefined;
  /** It opens the note of the hand on show, so it goes when that hand is covered. */
  private key: { of: string; text: string } | undefined;

  constructor(private readonly code: string) {}

  follow(table: Table): void {
    const { view, events, game_number, game_seal, hand_key, seal } = table;
    const before = this.place;
    this.place = placeOf(table, before);
    const number = this.place.deal;
    const shown = `${game_number} ${number} ${view?.seat}`;
    if (hand_key) this.key = { of: shown, text: hand_key };
    else if (this.key?.of !== shown) this.key = undefined;
    if (!view || !seal) return;

    note(this.code, game_number, (notes) => {
      notes.seal ??= game_seal;
      if (notes.seats === null) noteStart(notes, table, view);
      const latest = notes.deals.find((each) => each.number === before?.deal && each.seq === before.seq);
      if (latest && events && latest.number !== number) noteLastCards(latest, events, view.seq);

      let deal = notes.deals.find((each) => each.number === number);
      if (!deal) {
        if (notes.deals.length >= DEALS_KEPT) return;
        const { hand_number, dealer, hand_size, upcard } = view;
        deal = { number, hand_number, dealer, hand_size, upcard, seq: -1, seats: [], hands: [] };
        notes.deals.push(deal);
      }
      const seats = view.held.map((_, seat) => seenOf(view, seat));
      if (view.seq > deal.seq) Object.assign(deal, { seq: view.seq, seats });
      this.noteHand(deal, view, seats);
    });
  }

  private noteHand({ hands }: NotedDeal, view: View, seats: SeenSeat[]): void {
    const { seat } = view;
    const own = seat === null ? undefined : seats[seat];
    if (seat === null || !own || !this.key) return;
    const cards = dealtTo(view, seat, own);
    if (!cards) return;
    const locked = lock(this.key.text, cards);
    const earlier = hands.filter((each) => each.seat === seat);
    if (earlier.length < SIGHTINGS_KEPT && earlier.every((each) => each.locked !== locked))
      hands.push({ seat, drew: own.drew, locked });
  }
}
