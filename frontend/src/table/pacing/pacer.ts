import type { Pace, Table } from "../../kit/protocol";
import { type Beat, dealOf, type Scene, scenesBetween, scenesOnArrival } from "./scenes";

/** The least time on screen, in milliseconds. */
const HOLDS: Record<Beat, number> = {
  deal: 900,
  "turn-up": 500,
  word: 350,
  card: 400,
  partner: 2600,
  won: 1500,
  sweep: 350,
  summary: 6000,
  end: 3000,
};
const INSTANT_SHARE = 0.04;

function hold(beat: Beat, pace: Pace): number {
  if (pace === "instant") return HOLDS[beat] * INSTANT_SHARE;
  return HOLDS[beat] * (pace === "slow" && beat === "won" ? 1.6 : 1);
}

/** Shows the scenes of a game one at a time, however fast the server's pictures come. */
export class Pacer {
  private table?: Table;
  private current?: Scene;
  private queue: Scene[] = [];
  private timer = 0;

  constructor(private readonly show: (scene: Scene | undefined) => void) {}

  /** `catchUp` skips to the present, for someone who was not looking. */
  follow(table: Table, catchUp: boolean): void {
    const before = this.table;
    this.table = table;
    const to = table.view;
    if (!to) this.restart([]);
    else if (before?.view?.seq === to.seq && before.game_number === table.game_number) this.redraw(table);
    else if (catchUp) this.restart(scenesOnArrival(to, table.mine, history.state?.read === this.summaryKey()));
    else if (!before?.view || before.game_number !== table.game_number) this.add(dealOf(to));
    else this.add(scenesBetween(before.view, to));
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

  /** The same moment through other eyes: a hand revealed or hidden, or a seat gained or lost. */
  private redraw({ view }: Table): void {
    const last = this.queue[this.queue.length - 1] ?? this.current;
    if (!last || !view) return;
    if (this.queue.length) this.queue[this.queue.length - 1] = { ...last, view };
    else {
      this.current = { ...last, view };
      this.show(this.current);
    }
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
    const { mine, seats, settings } = this.table;
    const playing = mine.some((seat) => !seats[seat]?.stand_in);
    if (this.current.beat === "summary" && playing) return;
    this.timer = window.setTimeout(
      () => {
        this.timer = 0;
        if (this.queue.length) this.advance();
      },
      hold(this.current.beat, settings.pace),
    );
  }
}
