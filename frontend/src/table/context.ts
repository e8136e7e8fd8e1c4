import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Line, Table } from "../kit/protocol";
import { isolated } from "../kit/words";
import type { Message, Reply } from "./link/connection";

export type SheetName = "menu" | "talk" | "players" | "invite" | "private-link" | "scores" | "rules" | "settings";

export type Here = {
  table: Table;
  lines: Line[] | undefined;
  online: boolean;
  unread?: boolean;
  screen?: boolean;
  /** By seat, ready to be put in a sentence. */
  names: string[];
  send(message: Message): Promise<Reply>;
  /** Sends, and shows any refusal in passing. */
  tell(message: Message): void;
  open(sheet: SheetName | null): void;
};

export const HereContext = createContext<Here>(null as never);

export function useHere(): Here {
  return useContext(HereContext);
}

/** A side can hold a seat that nobody sits in: that one is played by the pack. */
export function namesAt({ seats, sides }: Table): string[] {
  const name = (seat: number) => (seat < seats.length ? (seats[seat]?.label ?? `Seat ${seat + 1}`) : "The pack");
  return sides.flat().map((_, seat) => isolated(name(seat)));
}

/** For a form that shows its own refusal. `submit` resolves to whether the message was accepted. */
export function useSubmit() {
  const { send } = useHere();
  const [error, setError] = useState("");
  const [busy, setBusy] = useState(false);
  async function submit(message: Message): Promise<boolean> {
    setBusy(true);
    const refusal = await send(message).then(
      () => "",
      (refused: Error) => refused.message,
    );
    setError(refusal);
    setBusy(false);
    return !refusal;
  }
  return { submit, error, setError, busy };
}
