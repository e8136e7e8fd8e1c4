import { useEffect } from "preact/hooks";
import { useHere } from "../table/context";
import { seatsWhere } from "../table/seats/standing";

/** Someone who tapped "Ask to join" on their club's page arrives at the table with that form open. */
export function useAskingToJoin(): void {
  const { table, open } = useHere();
  useEffect(() => {
    if (location.hash !== "#join") return;
    history.replaceState(null, "", location.pathname);
    const [seat] = seatsWhere(table, (sitter) => sitter?.bot);
    const mayAsk = table.status === "playing" && !table.mine.length && table.joining === null;
    if (mayAsk && seat !== undefined && table.kind.can.includes("sit")) open("join", { seat });
  }, []);
}
