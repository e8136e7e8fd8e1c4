import type { ClientMessage, Table } from "../../protocol";
import { useHere } from "../context";
import { absentAt } from "./standing";

/** Naming the last game makes two people's taps one start. */
export function startMessage({ game_number }: Table, swap_partners: boolean, bots_for_away = false): ClientMessage {
  return { type: "start", after_game: game_number, swap_partners, bots_for_away };
}

/** Starts the next game, but first asks what to do about anyone who is away. */
export function useStart(): (swap?: boolean) => void {
  const { table, tell, open } = useHere();
  return (swap = false) => (absentAt(table).length ? open("start", { swap }) : tell(startMessage(table, swap)));
}
