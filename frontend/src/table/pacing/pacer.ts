import type { Pace, Table, View } from "../../protocol";
import { isShared } from "../seats/standing";
import { asDealt } from "./follow";
import { type Beat, present, type Scene, scenesOf, scenesOnArrival } from "./scenes";

export const STAMP_MS = 1500;
export const DEAL_MS = 1300;

/** The least time on screen, in milliseconds. */
const HOLDS: Record<Beat, number> = {
  still: 0,
  clear: 200,
  deal: DEAL_MS,
  "turn-up": 600,
  word: 350,
  skip: 300,
  card: 400,
  stamp: STAMP_MS,
  thrown: 2500,
  won: 1200,
  sweep: 350,
  summary: 6000,
  end: 3000,
};
const INSTANT_SHARE = 0.04;

function hold({ beat, stamps }: Scene, pace: Pace): number {
  const usual = HOLDS[beat] * (beat === "stamp" ? stamps?.length || 1 : 1);
  return usual * (pace === "instant" ? INSTANT_SHARE : pace === "slow" && beat === "won" ? 1.8 : 1);
}

function isPlaying({ mine, seats }: Table): boolean {
  return mine.some((seat) => !seats[seat]?.stand_in);
}

/** On a shared device. It may come in one message with another player's move. */
function isUncovered(table: Table, view: View, before: View): boolean {
  return isShared(table) && view.seat !== null && view.seat !== before.seat;
}

/** Shows the scenes of a game one at a time, however fast the server's events come. */
export class Pacer {
  private table?: Table;
  private current?: Scene;
  private queue: Scene[] = [];
  private timer = 0;

  constructor(private readonly show: (scene: Scene | undefined) => void) {}

  /** `catchUp` skips to the present, for someone who was not looking. */
  follow(table: Table, catchUp: boolean): void {
    const before = this.table?.game_number === table.game_number ? this.table.view : null;
    this.table = table;
    const { view, events } = table;
    if (!view) this.restart([]);
    else if (before?.seq === view.seq) this.redraw(table, view, before);
    else if (before && isUncovered(table, view, before))
      this.restart([{ ...present(table, view), events: events ?? [] }]);
    else if (catchUp || !events) this.restart(scenesOnArrival(table, view, history.state?.read === this.summaryKey()));
    else this.add(scenesOf(before ?? { ...asDealt(view), last_hand: null }, events, table, view));
    // A summary waits only for someone who is playing. With a bot in their place, they need the table and Take over.
    if (view && this.current?.beat === "summary" && !this.timer && !isPlaying(table))
      this.restart([present(table, view)]);
  }

  /** Leaves a hand's summary. The history entry remembers that it was read, as storage may be refused. */
  carryOn = (): void => {
    if (this.current?.beat !== "summary") return;
    history.replaceState({ read: this.summaryKey() }, "");
    this.advance();
  };

  private summaryKey(): string {
    return `${this.table?.game_number}/${this.table?.view?.last_hand?.hand_number}`;
  }

  /** The same moment through other eyes. A hand that was asked for shows at once, never later to someone else. */
  private redraw(table: Table, view: View, before: View): void {
    if (view.seat === before.seat) return;
    const last = this.queue[this.queue.length - 1];
    if (last && view.seat === null) last.view = view;
    else this.restart([present(table, view)]);
  }

  private add(scenes: Scene[]): void {
    const endsHand = (scene?: Scene) => scene?.beat === "summary" || scene?.beat === "end";
    const aHandBehind = scenes.some(endsHand) && [this.current, ...this.queue].some(endsHand);
    if (aHandBehind) this.restart(scenes);
    else {
      this.queue.push(...scenes);
      if (!this.timer && this.current?.beat !== "summary") this.advance();
    }
  }

  private restart(scenes: Scene[]): void {
    this.queue = scenes;
    this.advance();
  }

  private advance(): void {
    clearTimeout(this.timer);
    this.timer = 0;
    this.current = this.queue.shift();
    this.show(this.current);
    if (!this.current || !this.table) return;
    if (this.current.beat === "summary" && isPlaying(this.table)) return;
    this.timer = window.setTimeout(
      () => {
        this.timer = 0;
        if (this.queue.length) this.advance();
      },
      hold(this.current, this.table.settings.pace),
    );
  }
}
