// The server sends where the game stands. These functions work out what an onlooker would have seen on the way there.

import type { Play, Summary, Trick, View } from "../../kit/protocol";

export type Beat = "deal" | "turn-up" | "word" | "card" | "partner" | "won" | "sweep" | "summary" | "end";

export type Scene = {
  beat: Beat;
  view: View;
  /** The trick on the table is this seat's. */
  winner?: number;
  /** The cards that the pack turned over on its way to playing to this trick. */
  skipped?: string[];
  summary?: Summary;
};

/** Nobody acts in a scene that the server never sent. */
function between(view: View, change: Partial<View> = {}): View {
  return { ...view, turn: null, legal: [], choices: [], refusals: {}, prompt: "", waiting: "", winners: [], ...change };
}

export function playsOf(view: View): Play[] {
  return [...view.taken.flatMap((trick) => trick.plays), ...view.trick];
}

function plus(counts: number[], seat: number, step: number): number[] {
  return counts.map((count, each) => (each === seat ? count + step : count));
}

/** Plays `tricks` onto `start`, which shows the first of them part played. The last may have no winner yet. */
function playOut(start: View, tricks: (Partial<Trick> & { plays: Play[] })[]): Scene[] {
  const scenes: Scene[] = [];
  let view = between(start);
  const show = (beat: Beat, change: Partial<View>, outcome?: Partial<Scene>) => {
    view = { ...view, ...change };
    scenes.push({ beat, view, ...outcome });
  };
  for (const { plays, winner, skipped } of tricks) {
    for (const play of plays.slice(view.trick.length)) {
      const [seat, card] = play;
      show("card", {
        trick: [...view.trick, play],
        hand: view.hand.filter((held) => held !== card),
        // A seat with no hand plays from the pack.
        ...(view.held[seat] ? { held: plus(view.held, seat, -1) } : { stock: view.stock - 1 - (skipped?.length ?? 0) }),
      });
      if (card === view.called) show("partner", { partner: seat });
    }
    if (winner === undefined) break;
    show("won", { tricks: plus(view.tricks, winner, 1) }, { winner, skipped });
    show("sweep", {}, { winner, skipped });
    view = { ...view, trick: [], taken: [...view.taken, { plays, winner, skipped }] };
  }
  return scenes;
}

function withinHand(from: View, to: View): Scene[] {
  if (playsOf(to).length === playsOf(from).length) return [{ beat: "word", view: to }];
  const { trick, taken, tricks, held, stock, partner } = from;
  const cards = playsOf(to).slice(playsOf(from).length);
  const hand = from.seat === to.seat ? from.hand.filter((card) => isIn(to.hand, cards, card)) : to.hand;
  const start = { ...to, trick, taken, tricks, held, stock, partner, hand };
  const scenes = playOut(start, [...to.taken.slice(taken.length), { plays: to.trick }]);
  if (scenes[scenes.length - 1]?.beat === "card") scenes.pop();
  return [...scenes, { beat: to.trick.length ? "card" : "word", view: to }];
}

function isIn(hand: string[], plays: Play[], card: string): boolean {
  return hand.includes(card) || plays.some(([, played]) => played === card);
}

/** The table just before the rest of the last trick, even if the views leading up to it were skipped. */
function beforeLastTrick(from: View, summary: Summary, last: Trick): View {
  const tricks = plus(summary.tricks, last.winner, -1);
  if (String(tricks) === String(from.tricks) && from.trump === summary.trump) return from;
  const { trump, maker, alone } = summary;
  const held = from.held.map((_, seat) => last.plays.filter(([player]) => player === seat).length);
  const hand = last.plays.filter(([seat]) => seat === from.seat).map(([, card]) => card);
  return { ...from, trump, maker, alone, tricks, held, hand, trick: [], said: [], upcard_state: "gone" };
}

function summaryScene(view: View, summary: Summary): Scene {
  const { trump, maker, alone, partner, dealer, hand_number, tricks, scores } = summary;
  const outcome = { trump, maker, alone, partner, dealer, hand_number, tricks, scores, last_hand: summary };
  const cleared = { hand: [], held: view.held.map(() => 0), trick: [], taken: [], said: [], shown: [] };
  return { beat: "summary", summary, view: between(view, { ...outcome, ...cleared, upcard_state: "gone" }) };
}

function endOfHand(from: View, to: View): Scene[] {
  const summary = to.last_hand;
  if (!summary) return [];
  const last = summary.last_trick;
  const watched = summary.hand_number === from.hand_number;
  const scenes = last && watched ? playOut(beforeLastTrick(from, summary, last), [last]) : [];
  return to.turn === null ? scenes : [...scenes, summaryScene(from, summary)];
}

/** A hand from its deal. Nothing in the first scene gives away the card about to be turned. */
export function dealOf(to: View): Scene[] {
  if (playsOf(to).length) return [{ beat: "word", view: to }];
  const undecided = { trump: null, maker: null, alone: false, called: null, said: [], out: [], needs: [], trumps: [] };
  return [
    { beat: "deal", view: between(to, { ...undecided, upcard_state: "gone", shown: [] }) },
    { beat: "turn-up", view: between(to, { ...undecided, upcard_state: "up", shown: [] }) },
    { beat: "word", view: to },
  ];
}

/** The scenes that lead from one view of a game to a later one. The last always shows `to` itself. */
export function scenesBetween(from: View, to: View): Scene[] {
  if (to.turn === null) return [...endOfHand(from, to), { beat: "end", view: to }];
  if (to.hand_number === from.hand_number) return withinHand(from, to);
  return [...endOfHand(from, to), ...dealOf(to)];
}

/** For someone who has just arrived or come back: straight to the table, by way of a score that they have missed. */
export function scenesOnArrival(to: View, mine: number[], summarySeen: boolean): Scene[] {
  if (to.turn === null) return [{ beat: "end", view: to }];
  const underWay = playsOf(to).length > 0 || to.history.some(([seat]) => mine.includes(seat));
  if (summarySeen || underWay || !to.last_hand || !mine.length) return [{ beat: "word", view: to }];
  return [summaryScene({ ...to, called: null, out: [], needs: [] }, to.last_hand), ...dealOf(to)];
}
