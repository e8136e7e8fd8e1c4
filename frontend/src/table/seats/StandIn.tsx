import { Button } from "../../kit/Button";
import { useHere, useReached } from "../context";
import styles from "./seats.module.css";

// In seconds, as the server counts them.
const BOT_AFTER_AWAY = 30;
const NUDGE_AFTER = 60;
const BOT_AFTER_NUDGE = 30;

/** What the others can do about a player who is away, or who leaves their turn unplayed. No clock is ever shown. */
export function StandIn({ seat }: { seat: number }) {
  const { table, shorts, online, tell } = useHere();
  const sitter = table.seats[seat];
  const nudge = table.nudge?.seat === seat ? table.nudge : null;
  const longAway = useReached(sitter?.away_for, BOT_AFTER_AWAY);
  const longAwaited = useReached(table.view?.turn === seat ? table.waited_for : null, NUDGE_AFTER);
  const longNudged = useReached(nudge?.age, BOT_AFTER_NUDGE);

  const may = online && table.status === "playing" && table.mine.length > 0 && table.kind.can.includes("stand_in");
  if (!may || !sitter || sitter.bot || sitter.stand_in) return null;
  const name = shorts[seat];
  // Once someone has asked for a bot, the notices carry the vote.
  if (longAway || (longNudged && !nudge?.agreed.length)) {
    return <Button onClick={() => tell({ type: "stand_in", seat })}>Let a bot play for {name}</Button>;
  }
  if (sitter.away_for !== null) return <p class={styles.aside}>Away. A bot can step in shortly.</p>;
  if (nudge) return longNudged ? null : <p class={styles.aside}>Nudged. A bot can step in shortly.</p>;
  return longAwaited ? <Button onClick={() => tell({ type: "nudge", seat })}>Nudge {name}</Button> : null;
}
