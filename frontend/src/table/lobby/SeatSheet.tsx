import { Button } from "../../kit/Button";
import { Face } from "../../kit/Face";
import { LinkRow, List } from "../../kit/LinkRow";
import { Refusal } from "../../kit/Waiting";
import { capital, listed } from "../../kit/words";
import type { ClientMessage, Level } from "../../protocol";
import { useFinish, useHere } from "../context";
import { partnersOf } from "../places";
import styles from "./SeatSheet.module.css";

const LEVELS: Level[] = ["easy", "normal", "sharp"];

/** All that a seated person can do to one seat in the lobby. */
export function SeatSheet({ seat }: { seat: number }) {
  const { table, shorts, rings, open } = useHere();
  const { finish, error } = useFinish();
  const sitter = table.seats[seat];
  const mine = table.mine.includes(seat);
  const spare = !sitter || sitter.bot !== null;
  const others = [...table.seats.keys()].filter((other) => other !== seat && (sitter || table.seats[other]));
  const sends = (message: ClientMessage) => () => finish(message);

  function swap(other: number) {
    const there = table.seats[other];
    const [mover, place] = sitter ? [seat, other] : [other, seat];
    // After the exchange, whoever was in `place` is in the mover's seat.
    const partners = partnersOf(place, table.sides).map((each) => (each === mover ? place : each));
    const title = !sitter
      ? `Move ${shorts[other]} here`
      : there
        ? `Swap with ${shorts[other]}`
        : `Move to seat ${other + 1}`;
    const already = partners.every((each) => partnersOf(mover, table.sides).includes(each));
    const team = [mover, ...partners.filter((each) => table.seats[each])].map((each) => shorts[each] ?? "");
    const paired = team.length > 1 ? `${listed(team)} will ${already ? "still " : ""}be partners` : "";
    return (
      <LinkRow
        key={other}
        title={title}
        detail={paired}
        picture={<Face name={there?.name ?? `${other + 1}`} face={there?.face} bot={there?.bot} ring={rings[other]} />}
        onClick={sends({ type: "swap", seat, to: other })}
      />
    );
  }

  return (
    <div class={styles.seat}>
      {(mine || spare) && (
        <List>
          {mine && <LinkRow icon="pencil" title="Name and face" onClick={() => open("rename", { seat })} />}
          {mine && sitter?.stays_out && (
            <LinkRow
              icon="undo"
              title="Deal back in"
              detail="A bot will play this seat until then."
              onClick={sends({ type: "take_over", seat })}
            />
          )}
          {spare && (
            <LinkRow
              icon="people"
              title="Add a player on this device"
              onClick={() => open("join", { seat, companion: true })}
            />
          )}
        </List>
      )}
      {others.length > 0 && <List>{others.map(swap)}</List>}
      {spare && (
        <fieldset class={styles.levels}>
          <legend>{sitter ? "This bot’s skill" : "Seat a bot"}</legend>
          {LEVELS.map((level) => (
            <Button key={level} aria-pressed={sitter?.bot === level} onClick={sends({ type: "set_bot", seat, level })}>
              {capital(level)}
            </Button>
          ))}
        </fieldset>
      )}
      <Refusal text={error} />
      {sitter && (
        <Button onClick={sends({ type: "free", seat })}>
          {mine && table.mine.length === 1 ? "Leave this seat" : `Free ${shorts[seat]}’s seat`}
        </Button>
      )}
    </div>
  );
}
