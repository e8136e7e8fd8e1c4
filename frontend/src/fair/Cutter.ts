import type { ClientMessage, Ok, Table } from "../protocol";
import { note } from "./notebook";

/** Long enough for a tab in view to have stored its cuts, which a hidden one then repeats. */
const HIDDEN_WAIT_MS = 500;

function randomText(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => (byte + 256).toString(16).slice(1)).join("");
}

/** Notes the next game's seal and cuts for each seat held, as soon as there is a seal: the phone may be locked later. */
export class Cutter {
  private seating = "";
  private people = 0;
  private timer = 0;

  constructor(private readonly send: (message: ClientMessage) => Promise<Ok>) {}

  follow(table: Table, fresh: boolean, mayWait: boolean): void {
    const { code, seal, game_number, kind, seats, mine } = table;
    if (!seal || (game_number && !kind.can.includes("rematch"))) return;
    const seating = JSON.stringify([seal, mine.map((seat) => [seat, seats[seat]?.label])]);
    const people = seats.filter((sitter) => sitter && !sitter.bot).length;
    const due = fresh || seating !== this.seating;
    if (!due && people === this.people) return;
    [this.seating, this.people] = [seating, people];
    note(code, game_number + 1, (notes) => {
      // The first seal stands, or the server could seal again and again until it liked the cards.
      notes.seal ??= seal;
      notes.people = people;
    });
    if (!due) return;
    clearTimeout(this.timer);
    const cut = () => this.cut(table, seal, seating);
    if (mayWait) this.timer = window.setTimeout(cut, HIDDEN_WAIT_MS);
    else cut();
  }

  private cut({ code, game_number, seats, mine }: Table, seal: string, seating: string): void {
    const { cuts } = note(code, game_number + 1, (notes) => {
      notes.held = mine.length;
      while (notes.cuts.length < mine.length)
        notes.cuts.push({ text: randomText(), accepted: false, seat: null, label: null });
      for (const each of notes.cuts) each.label = null;
    });
    mine.forEach((seat, place) => {
      const text = cuts[place]?.text ?? "";
      const accepted = () =>
        note(code, game_number + 1, (notes) => {
          const own = notes.cuts.find((each) => each.text === text);
          // A cut follows its player, whose label says where they are when the game begins.
          const label = seating === this.seating ? (seats[seat]?.label ?? null) : null;
          if (own) Object.assign(own, { accepted: true, label });
        });
      // A refusal means that the game began or the seat went first. The check will say that there was no cut.
      this.send({ type: "cut", seat, seal, text }).then(accepted, () => {});
    });
  }
}
