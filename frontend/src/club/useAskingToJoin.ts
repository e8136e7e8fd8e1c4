import { useEffect } from "preact/hooks";
import type { Table } from "../protocol";
import { useHere } from "../table/context";
import { seatsWhere } from "../table/seats/standing";

/** A bot's that is not promised, and if possible one that nobody else is asking for. */
function seatToAskFor(table: Table): number | undefined {
  const seats = seatsWhere(table, (sitter) => sitter?.bot && (!sitter.next || sitter.next_away));
  return seats.find((seat) => table.requests.every((request) => request.mine || request.seat !== seat)) ?? seats[0];
}

/** Someone who tapped "Ask to join" on their club's page arrives at the table with that form open. */
export function useAskingToJoin(): void {
  const { table, open } = useHere();
  useEffect(() => {
    if (location.hash !== "#join") return;
    history.replaceState(null, "", location.pathname);
    const seat = seatToAskFor(table);
    const mayAsk = table.status === "playing" && !table.mine.length && table.joining === null;
    if (mayAsk && seat !== undefined && table.kind.can.includes("sit")) open("join", { seat });
  }, []);
}
