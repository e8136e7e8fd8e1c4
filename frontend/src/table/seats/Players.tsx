import { Button } from "../../kit/Button";
import { Face, Name } from "../../kit/Face";
import { ui } from "../../kit/ui";
import { Refusal } from "../../kit/Waiting";
import { isolated } from "../../kit/words";
import type { ClientMessage, Seat } from "../../protocol";
import { useFinish, useHere } from "../context";
import { partnersOf } from "../places";
import { NewTable } from "./NewTable";
import { StandIn } from "./StandIn";
import styles from "./seats.module.css";
import { isDeserted, isShared, standing } from "./standing";

/** Everyone at a game in progress or just finished, and what this person can do about each seat. */
export function Players() {
  const { table } = useHere();
  const outside = !table.mine.length && table.joining === null;
  const full = table.seats.every((sitter) => !sitter?.bot || (sitter.next && !sitter.next_away));
  const shutOut = outside && (full || (table.status === "playing" && isDeserted(table)));
  return (
    <>
      {outside && (
        <p class={ui.muted}>
          If you were already playing, find your name.{!shutOut && " If you are new here, take a bot’s seat."}
        </p>
      )}
      <ul class={styles.players}>
        {table.seats.map((sitter, seat) => sitter && <Player key={seat} seat={seat} sitter={sitter} />)}
      </ul>
      {shutOut && (
        <>
          <p class={ui.muted}>{full ? "Every seat is taken." : "Everyone in this game is away."}</p>
          <NewTable />
        </>
      )}
    </>
  );
}

function Player({ seat, sitter }: { seat: number; sitter: Seat }) {
  const { table, shorts, rings, open } = useHere();
  const { finish, error } = useFinish();
  const { mine, joining, kind } = table;
  const playing = table.status === "playing";
  const sends = (label: string, message: ClientMessage) => <Button onClick={() => finish(message)}>{label}</Button>;

  const ownSeat = () => (
    <>
      <Button onClick={() => open("rename", { seat })}>Name and face</Button>
      {(sitter.stand_in || sitter.stays_out) &&
        sends(playing ? "Take over" : "Deal back in", { type: "take_over", seat })}
      {playing &&
        !sitter.stand_in &&
        table.seats.length > 1 &&
        kind.can.includes("stand_in") &&
        sends("Step out", { type: "stand_in", seat, stay_out: true })}
      {playing &&
        isShared(table) &&
        !mine.some((each) => each === table.view?.turn) &&
        sends("Look at cards", { type: "reveal", seat })}
    </>
  );

  const botsSeat = () => {
    if (joining === seat) return sends("Never mind", { type: "withdraw" });
    if ((sitter.next && !sitter.next_away) || !kind.can.includes("sit")) return null;
    const own = mine.length === 1 ? table.seats[mine[0] ?? 0] : null;
    return (
      <>
        {sitter.next && mine.length > 0 && sends("Keep the bot", { type: "keep_bot", seat })}
        {!mine.length && (
          <Button onClick={() => open("join", { seat })}>Take this seat{joining !== null && " instead"}</Button>
        )}
        {own && playing && sends("Move here", { type: "ask", joining: true, seat, name: own.name, face: own.face })}
        {(mine.length > 0 || joining !== null) && (
          <Button onClick={() => open("join", { seat, companion: true })}>Add a player here</Button>
        )}
      </>
    );
  };

  const anothersSeat = () =>
    mine.length ? (
      <StandIn seat={seat} />
    ) : (
      kind.can.includes("move_seat") && <Button onClick={() => open("claim", { seat })}>This is my seat</Button>
    );

  const partners = partnersOf(seat, table.sides);
  const partner = partners.length === 1 && `${shorts[partners[0] ?? 0]}’s partner`;
  const coming = sitter.next && isolated(sitter.next);
  return (
    <li data-seat={seat}>
      <Face name={sitter.name} face={sitter.face} bot={sitter.bot} ring={rings[seat]} />
      <div class={styles.who}>
        <b>
          <Name name={sitter.label} />
        </b>{" "}
        <span>{[standing(table, seat), partner].filter(Boolean).join(" · ")}</span>
        {coming && (
          <span>
            {sitter.next_away
              ? `${coming} asked for this seat, but is away. The bot stays until they are back.`
              : `${coming} sits here from the next hand.`}
          </span>
        )}
      </div>
      <div class={styles.doings}>{mine.includes(seat) ? ownSeat() : sitter.bot ? botsSeat() : anothersSeat()}</div>
      <Refusal text={error} />
    </li>
  );
}
