import { ApiError, api } from "../../kit/api";
import { backOff, upTo } from "../../kit/waits";
import type { Line, Ok, Party, PartyProgress, PartyServerMessage, Refused, ServerMessage, Table } from "../../protocol";
import { openSocket } from "./dial";

type Listener<Picture> = {
  /** `fresh` marks the first picture on a new socket: anything may have happened before it. */
  picture(picture: Picture, fresh: boolean): void;
  talk?(lines: Line[]): void;
  progress?(progress: PartyProgress): void;
  /** `reason` is the server's, when it gave one. */
  dropped(reason: string): void;
  refused(reason: string, code: string): void;
};

type Unanswered = {
  type: string;
  text: string;
  resolve(reply: Ok): void;
  reject(error: ApiError): void;
};

const PONG_MS = 2500;
const PONG_ON_RETURN_MS = 700;
const OPENING_MS = 8000;
const FIRST_WAIT_MS = 400;
const LONGEST_WAIT_MS = 4000;
const RESEND_MS = 1600;
const FOR_GOOD = [4403, 4404];
const OVER_LIMIT = 4429;
const FAILURES_TO_EXPLAIN = 3;
/** What the server says of a proxy that is set up wrongly. */
const SET_UP_WRONGLY = ["other_site", "needs_socket"];

const STILL_COVERED = "The connection dropped, so the cards stayed covered. Tap again to see them.";

/** Refusals whose own words are for a programmer. */
const PLAIN_WORDS: Record<string, string> = {
  malformed: "That did not go through. Check anything you typed and try again, or reload the page.",
  server_error: "Something went wrong. Please try again.",
};

/** A table's or a party's socket. It replaces itself when it dies, and sends each message until it is answered. */
export class Connection<Picture extends Table | Party, Message extends { type: string }> {
  private socket: WebSocket | null = null;
  private fresh = true;
  private reason = "";
  private reasonCode = "";
  private diagnosis = "";
  private pingMs = 0;
  private failures = 0;
  private failedOpenings = 0;
  private heartbeat = 0;
  private silence = 0;
  private patience = 0;
  private answersOwed = 0;
  private dialedAt = 0;
  private retry = 0;
  private ended = false;
  private count = 0;
  private readonly prefix = crypto.getRandomValues(new Uint32Array(2)).join("-");
  private readonly unanswered = new Map<string, Unanswered>();

  constructor(
    private readonly path: string,
    private readonly screen: boolean,
    private readonly listener: Listener<Picture>,
  ) {
    this.open();
    const check = () => this.check();
    document.addEventListener("visibilitychange", check);
    addEventListener("online", check);
    addEventListener("offline", check);
  }

  send = (message: Message): Promise<Ok> =>
    new Promise((resolve, reject) => {
      const id = `${this.prefix}-${++this.count}`;
      const text = JSON.stringify({ ...message, id });
      this.unanswered.set(id, { type: message.type, text, resolve, reject });
      this.ask(text);
    });

  /** Whether a reload now would lose a message. */
  sending = (): boolean => this.unanswered.size > 0;

  /** The phone was locked or unlocked, or its network has changed. */
  private check(): void {
    if (!document.hidden) {
      this.failures = 0;
      if (this.socket && this.fresh && Date.now() - this.dialedAt > PONG_ON_RETURN_MS) this.hangUp();
    }
    if (this.socket) this.ping(document.hidden ? PONG_MS : PONG_ON_RETURN_MS);
    else this.open();
  }

  private open(): void {
    if (this.socket || this.ended) return;
    clearTimeout(this.retry);
    const socket = openSocket(this.path, this.screen, (event) => this.receive(JSON.parse(event.data)));
    this.socket = socket;
    this.fresh = true;
    this.answersOwed = 0;
    this.reason = "";
    this.dialedAt = Date.now();
    this.expectWordWithin(OPENING_MS);
    socket.onclose = (event) => this.drop(event.code);
  }

  private write(text: string): void {
    if (this.socket?.readyState !== WebSocket.OPEN || this.fresh) return;
    this.socket.send(text);
    this.answersOwed++;
  }

  /** Sends what must be answered. An answer that is due sooner stays due. */
  private ask(text: string, patience = PONG_MS): void {
    if (!this.socket || this.fresh) return;
    this.write(text);
    if (!this.silence || patience < this.patience) this.expectWordWithin(patience);
  }

  private ping(patience: number): void {
    if (this.fresh) return;
    // A hidden page's timers may fire only once a minute, and the server must not take that for silence.
    this.ask(JSON.stringify({ type: "ping", hidden: document.hidden || undefined }), patience);
    clearTimeout(this.heartbeat);
    this.heartbeat = window.setTimeout(() => this.ping(PONG_MS), this.pingMs);
  }

  /** After a locked screen a socket can look open and be dead. Silence is the only sign. */
  private expectWordWithin(patience: number): void {
    clearTimeout(this.silence);
    this.patience = patience;
    this.silence = window.setTimeout(() => this.drop(), patience);
  }

  private expectNothing(): void {
    clearTimeout(this.silence);
    this.silence = 0;
  }

  private receive(message: ServerMessage | PartyServerMessage): void {
    // News may have been on its way before the line died. Only an answer shows that the server still hears us.
    const isAnswer = ["pong", "ok", "error"].includes(message.type);
    if (this.fresh || (isAnswer && --this.answersOwed <= 0)) this.expectNothing();
    else if (this.silence) this.expectWordWithin(isAnswer ? Math.max(this.patience, PONG_MS) : this.patience);
    if (message.type === "table" || message.type === "party") this.receivePicture(message as Picture);
    else if (message.type === "talk") this.listener.talk?.(message.lines);
    else if (message.type === "progress") this.listener.progress?.(message);
    else if (message.type === "ok") this.settle(message.id)?.resolve(message);
    else if (message.type === "error") this.receiveError(message);
    else if (message.type === "pong") this.failures = 0;
  }

  private receivePicture(picture: Picture): void {
    const fresh = this.fresh;
    this.fresh = false;
    this.failedOpenings = 0;
    this.diagnosis = "";
    this.pingMs = picture.ping_every * 1000;
    // Whatever the listener sends goes at once, and not a second time below.
    const waiting = fresh ? [...this.unanswered] : [];
    this.listener.picture(picture, fresh);
    if (!fresh) return;
    for (const [id, { type, text }] of waiting) {
      // By now a shared device may be in other hands.
      if (type === "reveal") this.settle(id)?.reject(new ApiError("covered", STILL_COVERED));
      else this.write(text);
    }
    // The first ping shows that the socket is sound, and has the server watch it for silence.
    this.expectNothing();
    this.ping(OPENING_MS);
  }

  private receiveError({ id, code, message }: Refused): void {
    const error = new ApiError(code, PLAIN_WORDS[code] ?? message);
    // Messages are answered in order, so one whose id could not be read is the oldest.
    const about = id ?? (code === "malformed" ? this.unanswered.keys().next().value : undefined);
    if (about === undefined) [this.reason, this.reasonCode] = [error.message, code];
    // Moves wait behind a hint, so that is asked again only by its player.
    else if (code === "try_again" && this.unanswered.get(about)?.type !== "hint")
      setTimeout(() => this.resend(about), upTo(RESEND_MS));
    else this.settle(about)?.reject(error);
  }

  private resend(id: string): void {
    const waiting = this.unanswered.get(id);
    if (waiting) this.ask(waiting.text);
  }

  private settle(id: string): Unanswered | undefined {
    const waiting = this.unanswered.get(id);
    this.unanswered.delete(id);
    return waiting;
  }

  private hangUp(): void {
    const socket = this.socket as WebSocket;
    socket.onmessage = socket.onclose = null;
    socket.close();
    this.socket = null;
    clearTimeout(this.heartbeat);
    this.expectNothing();
  }

  private drop(closeCode = 0): void {
    this.hangUp();
    this.ended = FOR_GOOD.includes(closeCode);
    if (this.ended) {
      this.listener.refused(this.reason, this.reasonCode);
      return;
    }
    if (this.fresh && !this.reason) this.failedOpenings++;
    this.listener.dropped(this.reason || this.diagnosis);
    if (closeCode === OVER_LIMIT) this.knockLater(LONGEST_WAIT_MS + upTo(LONGEST_WAIT_MS));
    else if (this.failures++ || this.fresh) this.knockLater();
    else this.open();
  }

  private knockLater(wait = backOff(this.failures, FIRST_WAIT_MS, LONGEST_WAIT_MS)): void {
    clearTimeout(this.retry);
    this.retry = window.setTimeout(() => this.knock(), wait);
  }

  /** Browsers hold back new sockets for seconds after a run of failures, so ask over HTTP until the server answers. */
  private async knock(): Promise<void> {
    const attempt = new AbortController();
    setTimeout(() => attempt.abort(), OPENING_MS);
    const reply = await fetch("/healthz", { cache: "no-store", signal: attempt.signal }).catch(() => undefined);
    if (this.socket) return;
    if (!reply?.ok) {
      this.failedOpenings = 0;
      this.failures++;
      this.knockLater();
      return;
    }
    if (this.failedOpenings >= FAILURES_TO_EXPLAIN && !this.diagnosis) this.askWhy();
    this.open();
  }

  /** A browser never says why a socket failed. The server does, to a POST at the same address. */
  private askWhy(): void {
    api(this.path, {}).catch(({ code, message }: ApiError) => {
      if (!SET_UP_WRONGLY.includes(code) || !this.failedOpenings) return;
      this.diagnosis = message;
      this.listener.dropped(message);
    });
  }
}
