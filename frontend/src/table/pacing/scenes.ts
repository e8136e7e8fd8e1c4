// Events in, scenes out. All that is drawn, sounded or announced comes from a scene, so words never run ahead of cards.

import type { Moment, Summary, Table, View } from "../../protocol";
import { after, asDealt, type SeenEvent, unasked } from "./follow";

export type Beat =
  | "still"
  | "clear"
  | "deal"
  | "turn-up"
  | "word"
  | "skip"
  | "card"
  | "stamp"
  | "thrown"
  | "won"
  | "sweep"
  | "summary"
  | "end";
export type Stamp = { kind: Moment["kind"] | "alone" | "partner" | "claim"; seats: number[] };

export type Scene = {
  beat: Beat;
  view: View;
  /** What has just happened. There is none in a scene for someone who was not looking. */
  events: SeenEvent[];
  /** Whose trick lies on the table. */
  winner?: number;
  /** The cards that the deck has turned over on its way to playing to this trick. */
  skipped?: string[];
  stamps?: Stamp[];
  summary?: Summary;
  /** The table when this hand ended. Seats change hands and partners swap while it is still being shown. */
  past?: Table;
};

export function hasPlays(view: View): boolean {
  return view.trick.length + view.taken.length > 0;
}

/** The last trick stays on the table while its hand is summed up. */
function summedUp(view: View, summary: Summary): Omit<Scene, "beat" | "events"> {
  const { trump, maker, alone, partner, dealer, hand_number, tricks, scores, last_trick } = summary;
  const outcome = { trump, maker, alone, partner, dealer, hand_number, tricks, scores, last_hand: summary };
  const trick = { trick: last_trick?.plays ?? [], winning: last_trick?.winner ?? null };
  const cleared = {
    hand: [],
    held: view.held.map(() => 0),
    said: [],
    shown: [],
    outlook: "",
    upcard_state: "gone" as const,
  };
  return { view: { ...unasked(view), ...outcome, ...trick, ...cleared }, winner: last_trick?.winner };
}

/** Clearing the last hand away redraws most of the table, so it is done before any card moves. */
function dealing(view: View, events: SeenEvent[]): Scene[] {
  const deal: Scene = { beat: "deal", view: { ...view, upcard_state: "gone" }, events };
  const clear: Scene[] = view.last_hand ? [{ ...deal, beat: "clear", events: [] }] : [];
  return view.upcard ? [...clear, deal, { beat: "turn-up", view, events: [] }] : [...clear, deal];
}

/** The scenes that lead from `from` to the table's view, by way of its events. The last shows that view itself. */
export function scenesOf(from: View, events: SeenEvent[], table: Table, to: View): Scene[] {
  let scenes: Scene[] = [];
  let view = unasked(from);
  let skipped: string[] = [];

  for (const [place, event] of events.entries()) {
    const before = view;
    view = after(view, event, to);
    const show = (beat: Beat, more?: Partial<Scene>) => scenes.push({ beat, view, events: [event], skipped, ...more });
    const stamp = (kind: Stamp["kind"], seat: number) => show("stamp", { stamps: [{ kind, seats: [seat] }] });
    switch (event.type) {
      case "dealt":
        scenes.push(...dealing(view, [event]));
        break;
      case "said":
        if (event.alone) stamp("alone", event.seat);
        else show("word");
        break;
      case "partner":
        stamp("partner", event.seat);
        break;
      case "thrown_in":
        if (event.seat !== null) show("thrown");
        break;
      case "claimed":
        stamp("claim", event.seat);
        break;
      case "skipped":
        skipped = [...skipped, event.card];
        show("skip");
        break;
      case "played":
        show("card");
        break;
      case "trick":
        show("won", { view: before, winner: event.seat });
        if (events[place + 1]?.type !== "scored") show("sweep", { view: before, winner: event.seat, events: [] });
        skipped = [];
        break;
      case "scored": {
        const { summary } = event;
        const swept = events[place - 1]?.type !== "trick";
        const outcome = summedUp(view, swept ? { ...summary, last_trick: null } : summary);
        const stamps = summary.moments;
        if (events[place + 1]?.type === "game_over") show("stamp", { ...outcome, stamps });
        else show("summary", { ...outcome, stamps, summary });
        scenes = scenes.map((scene) => ({ ...scene, past: table }));
        break;
      }
      case "game_over":
        return [...scenes, { beat: "end", view: to, events: [event], past: table }];
      default: {
        // What follows from a seat's words is shown with them.
        const last = scenes[scenes.length - 1];
        if (last?.beat === "word" || last?.beat === "stamp")
          Object.assign(last, { view, events: [...last.events, event] });
        else show("word");
      }
    }
  }
  const last = scenes[scenes.length - 1];
  if (last?.beat === "word" || last?.beat === "card") last.view = to;
  else scenes.push({ beat: "word", view: to, events: [] });
  return scenes;
}

export function present(table: Table, view: View): Scene {
  return view.turn === null ? { beat: "end", view, events: [], past: table } : { beat: "still", view, events: [] };
}

/** For someone who has just arrived or come back: straight to the table, by way of a score that they have missed. */
export function scenesOnArrival(table: Table, view: View, summaryRead: boolean): Scene[] {
  const now = present(table, view);
  const underWay = hasPlays(view) || view.history.some(([seat]) => table.mine.includes(seat));
  if (now.beat === "end" || underWay || !table.mine.length) return [now];
  const { last_hand: summary } = view;
  if (!summary) return view.history.length ? [now] : [...dealing(asDealt(view), []), now];
  if (summaryRead) return [now];
  const missed: Scene = { beat: "summary", ...summedUp(asDealt(view), summary), events: [], summary, past: table };
  return [missed, ...dealing(asDealt(view), []), now];
}
