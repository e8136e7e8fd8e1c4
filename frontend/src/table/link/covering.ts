import type { ClientMessage, Ok, Table } from "../../protocol";
import { isShared } from "../seats/standing";

type Send = (message: ClientMessage) => Promise<Ok>;

/** People pass the device as soon as they have moved, whether or not the move has been answered. */
const PASSING_MS = 1000;

/**
 * Hot-seat. Covers the hand at once, whether or not the server can be reached.
 * Only a later `reveal` lifts the cover: the answer to `hide` comes while the newest table still has the hand in it.
 */
export class Covering {
  private table?: Table;
  private latest?: ClientMessage;

  constructor(
    private readonly toServer: Send,
    private readonly cover: (covered: boolean) => void,
  ) {
    document.addEventListener("visibilitychange", () => document.hidden && this.hide());
  }

  send: Send = (message) => {
    const answer = this.toServer(message);
    if (message.type === "hide" || message.type === "reveal") this.latest = message;
    if (message.type === "hide") this.cover(true);
    if (message.type === "reveal") {
      answer.then(
        () => this.latest === message && this.cover(false),
        () => {},
      );
    }
    if (message.type === "act") {
      const timer = setTimeout(() => this.hide(), PASSING_MS);
      const answered = () => clearTimeout(timer);
      answer.then(answered, answered);
    }
    return answer;
  };

  /** The server sends a device's only hand unasked, but a player who has just left may still be holding the device. */
  follow(table: Table): void {
    const before = this.table;
    this.table = table;
    if (isShared(table)) return;
    if (table.status !== "playing" || !table.mine.length) this.cover(false);
    else if (isShared(before) && before?.view?.seat !== table.mine[0]) {
      this.latest = undefined;
      this.cover(true);
    }
  }

  /** Also before the hand has come, since it would be drawn for whoever has the device by then. */
  private hide(): void {
    if (isShared(this.table) && this.latest?.type === "reveal") this.send({ type: "hide" }).catch(() => {});
  }
}
