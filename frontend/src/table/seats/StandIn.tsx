import { useEffect, useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { useHere } from "../context";

const LONG_ENOUGH_S = 30;

/** Offers a bot for an absent player's seat, once they have been gone long enough. */
export function StandIn({ seat }: { seat: number }) {
  const { table, names, tell } = useHere();
  const sitter = table.seats[seat];
  const awayFor = sitter?.away_for ?? null;
  const [due, setDue] = useState(false);
  // The server sends nothing as the seconds pass.
  useEffect(() => {
    setDue(false);
    if (awayFor === null) return;
    const timer = setTimeout(() => setDue(true), (LONG_ENOUGH_S - awayFor) * 1000);
    return () => clearTimeout(timer);
  }, [seat, awayFor]);

  if (awayFor === null || sitter?.stand_in || !table.mine.length || table.status !== "playing") return null;
  if (!due && awayFor < LONG_ENOUGH_S) return <p class="muted small">Away. A bot can step in after half a minute.</p>;
  return <Button onClick={() => tell({ type: "stand_in", seat })}>Let a bot play for {names[seat]}</Button>;
}
