import { ApiError } from "../../kit/api";
import type { Hint, Line, Link, Table } from "../../kit/protocol";

export type Message = { type: string; [field: string]: unknown };
export type Reply = { hint?: Hint; link?: Link };

type Incoming =
  | ({ type: "table" } & Table)
  | { type: "talk"; lines: Line[] }
  | ({ type: "ok"; id: string } & Reply)
  | { type: "error"; id: string | null; code: string; message: string };

type Listener = {
  /** `fresh` marks the first picture on a new socket: anything may have happened before it. */
  table(table: Table, fresh: boolean): void;
  talk(lines: Line[]): void;
  /** `reason` is the server's, when it gave one. */
  dropped(reason: string): void;
  refused(reason: string): void;
};

type Unanswered = { text: string; resolve(reply: Reply): void; reject(error: ApiError): void };

const HEARTBEAT_MS = 3000;
const PONG_MS = 2500;
const PONG_ON_RETURN_MS = 700;
const OPENING_MS = 8000;
const KNOCK_MS = 700;
const BUSY_SERVER_MS = 4000;
const FOR_GOOD = [4403, 4404];
const OVER_LIMIT = 4429;

/** The table's socket. It replaces itself when it dies, and sends each message until it is answered. */
export class Connection {
  private socket: WebSocket | null = null;
  private fresh = true;
  private lastError = "";
  private silence = 0;
  private knocking = 0;
  private ended = false;
  private count = 0;
  private readonly prefix = crypto.getRandomValues(new Uint32Array(2)).join("-");
  private readonly unanswered = new Map<string, Unanswered>();

  constructor(
    private readonly code: string,
    private readonly listener: Listener,
  ) {
    this.open();
    setInterval(() => this.socket && !this.silence && this.ping(PONG_MS), HEARTBEAT_MS);
    const check = () => document.hidden || (this.socket ? this.ping(PONG_ON_RETURN_MS) : this.open());
    document.addEventListener("visibilitychange", check);
    addEventListener("online", check);
    addEventListener("offline", check);
  }

  send = (message: Message): Promise<Reply> =>
    new Promise((resolve, reject) => {
      const id = `${this.prefix}-${++this.count}`;
      const text = JSON.stringify({ ...message, id });
      this.unanswered.set(id, { text, resolve, reject });
      this.write(text);
      if (this.socket && !this.silence) this.expectWordWithin(PONG_MS);
    });

  private open(): void {
    if (this.socket || this.ended) return;
    clearInterval(this.knocking);
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/tables/${this.code}`);
    this.socket = socket;
    this.fresh = true;
    this.lastError = "";
    this.expectWordWithin(OPENING_MS);
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = (event) => this.drop(event.code);
  }

  private write(text: string): void {
    if (this.socket?.readyState === WebSocket.OPEN && !this.fresh) this.socket.send(text);
  }

  private ping(patience: number): void {
    this.write('{"type":"ping"}');
    this.expectWordWithin(patience);
  }

  /** After a locked screen a socket can look open and be dead. Silence is the only sign. */
  private expectWordWithin(patience: number): void {
    clearTimeout(this.silence);
    this.silence = window.setTimeout(() => this.drop(), patience);
  }

  private receive(message: Incoming): void {
    clearTimeout(this.silence);
    this.silence = 0;
    if (message.type === "table") this.receiveTable(message);
    else if (message.type === "talk") this.listener.talk(message.lines);
    else if (message.type === "ok") this.settle(message.id)?.resolve(message);
    else if (message.type === "error") this.receiveError(message.id, new ApiError(message.code, message.message));
  }

  private receiveTable(table: Table): void {
    const fresh = this.fresh;
    this.fresh = false;
    this.listener.table(table, fresh);
    if (fresh) for (const { text } of this.unanswered.values()) this.write(text);
  }

  private receiveError(id: string | null, error: ApiError): void {
    if (id === null) this.lastError = error.message;
    else if (error.code === "try_again") setTimeout(() => this.resend(id), 1000);
    else this.settle(id)?.reject(error);
  }

  private resend(id: string): void {
    const waiting = this.unanswered.get(id);
    if (waiting) this.write(waiting.text);
  }

  private settle(id: string): Unanswered | undefined {
    const waiting = this.unanswered.get(id);
    this.unanswered.delete(id);
    return waiting;
  }

  private drop(closeCode = 0): void {
    const socket = this.socket as WebSocket;
    socket.onmessage = socket.onclose = null;
    socket.close();
    this.socket = null;
    clearTimeout(this.silence);
    this.silence = 0;
    this.ended = FOR_GOOD.includes(closeCode);
    if (this.ended) {
      this.listener.refused(this.lastError);
      return;
    }
    this.listener.dropped(this.lastError);
    if (closeCode === OVER_LIMIT) this.knocking = window.setInterval(() => this.knock(), BUSY_SERVER_MS);
    else if (this.fresh || document.hidden) this.knocking = window.setInterval(() => this.knock(), KNOCK_MS);
    else this.open();
  }

  /**
   * Browsers hold back new sockets for seconds after a run of failures, so ask over HTTP until the server answers.
   * A hidden page stays away: coming back would take the seat from its stand-in with nobody there to play.
   */
  private knock(): void {
    if (document.hidden) return;
    const attempt = new AbortController();
    setTimeout(() => attempt.abort(), PONG_MS);
    fetch("/healthz", { cache: "no-store", signal: attempt.signal }).then(
      (response) => response.ok && this.open(),
      () => {},
    );
  }
}
