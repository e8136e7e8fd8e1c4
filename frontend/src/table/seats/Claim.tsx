import { Button } from "../../kit/Button";
import { Faces } from "../../kit/Face";
import { Refusal } from "../../kit/Waiting";
import { isolated, listed } from "../../kit/words";
import { type About, useFinish, useHere } from "../context";
import { NewTable } from "./NewTable";
import styles from "./seats.module.css";
import { isDeserted, seatsOfDevice, seatsWhere, wayOut } from "./standing";

/** Asks for a person's seat, for its owner in a browser that does not know them. */
export function Claim({ seat, instead }: { seat: number; instead: About["instead"] }) {
  const { table, names, shorts, open } = useHere();
  const { finish, error, busy } = useFinish();
  const sitter = table.seats[seat];
  if (!sitter) return null;
  const seats = seatsOfDevice(table, seat);
  const deserted = isDeserted(table);
  const ask = (whole_device: boolean) => () => finish({ type: "ask", seat, whole_device });
  const room = seatsWhere(table, (each) => !each || each.bot).length > 0;

  if (deserted && table.status === "playing") {
    return (
      <>
        <p>
          Nobody is here to confirm that you are {names[seat]}, and these cards must stay secret. The browser that the
          game was played in can carry on with it
          {table.kind.can.includes("seat_link") && ", and so can a private link made there"}.
        </p>
        <NewTable name={sitter.name} primary />
      </>
    );
  }
  const how = deserted
    ? "If that is you, your seat can move to this browser."
    : sitter.away_for === null && !sitter.stays_out
      ? `If that is you, you will be asked to allow it in the browser where you are seated now.${wayOut(table, seat)}`
      : "If that is you, the others at the table will be asked to confirm it.";
  return (
    <>
      <div class={styles.about}>
        <Faces of={seats.map((each) => ({ name: names[each] ?? "", face: table.seats[each]?.face }))} />
        <p>
          <b>
            {listed(seats.map((each) => names[each] ?? ""))} {seats.length > 1 ? "share a device" : "has a seat"} here.
          </b>{" "}
          {how}
        </p>
      </div>
      <Button kind="primary" big aria-busy={busy} onClick={ask(true)}>
        {seats.length > 1 ? `Bring ${seats.length > 2 ? "all our" : "both"} seats here` : "Yes, that’s my seat"}
      </Button>
      {seats.length > 1 && !deserted && <Button onClick={ask(false)}>Only {shorts[seat]}’s seat</Button>}
      {instead?.name && room ? (
        <Button onClick={() => finish(instead)}>No, I’m another {isolated(instead.name)}</Button>
      ) : (
        <Button onClick={() => open(null)}>No, go back</Button>
      )}
      <Refusal text={error} />
      {error && <NewTable name={instead?.name ?? sitter.name} />}
    </>
  );
}
