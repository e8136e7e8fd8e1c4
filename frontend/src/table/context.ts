import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { useTask } from "../kit/useTask";
import type { ClientMessage, Line, Ok, Table } from "../protocol";

export type SheetName =
  | "menu"
  | "talk"
  | "players"
  | "invite"
  | "big-screen"
  | "private-link"
  | "move-here"
  | "scores"
  | "rules"
  | "settings"
  | "face"
  | "seat"
  | "rename"
  | "join"
  | "claim"
  | "start"
  | "abandon";

/** What a sheet is about, for those that need to be told. */
export type About = {
  seat?: number;
  name?: string;
  token?: string;
  companion?: boolean;
  swap?: boolean;
  /** What to send for someone who turns out only to share a seated person's name. */
  instead?: Extract<ClientMessage, { type: "sit" | "ask" }>;
};
export type OpenSheet = { sheet: SheetName } & About;

export type Here = {
  table: Table;
  /** When `table` came, which is what its counts of seconds are as of. */
  heardAt: number;
  online: boolean;
  /** Why the page is offline, if the server said. */
  trouble: string;
  /** A shared device's hand has been covered, though `table` may still have it. */
  covered: boolean;
  /** This page is the big screen, which only watches. */
  screen: boolean;
  /** By seat, ready to be put in a sentence. */
  names: string[];
  /** The same, cut to fit a small space. */
  shorts: string[];
  /** By seat, the color of its side. */
  rings: string[];
  /** The table's talk, less whatever is muted. */
  lines: Line[];
  /** The latest line, for a few seconds, unless the talk is in view. */
  news: Line | undefined;
  unread: boolean;
  markRead(): void;
  send(message: ClientMessage): Promise<Ok>;
  /** Sends, and makes any refusal the `remark`. */
  tell(message: ClientMessage): void;
  /** Something to say in passing, or "". */
  remark: string;
  say(remark: string): void;
  shown: OpenSheet | null;
  open(sheet: SheetName | null, about?: About): void;
};

export const HereContext = createContext<Here>(null as never);

export function useHere(): Here {
  return useContext(HereContext);
}

/** For a sheet that shows its own refusal, and closes once its message is accepted. */
export function useFinish() {
  const { send, open } = useHere();
  const task = useTask();
  const finish = (message: ClientMessage) => task.run(() => send(message).then(() => open(null)));
  return { ...task, finish };
}

/** Whether one of the table's counts of seconds has reached `mark`. The server sends nothing as they pass. */
export function useReached(seconds: number | null | undefined, mark: number): boolean {
  const { heardAt } = useHere();
  const due = typeof seconds === "number" ? heardAt + (mark - seconds) * 1000 : null;
  const [passed, setPassed] = useState<number>();
  useEffect(() => {
    if (due === null) return;
    const timer = setTimeout(() => setPassed(due), due - Date.now());
    return () => clearTimeout(timer);
  }, [due]);
  return due !== null && (due === passed || due <= Date.now());
}
