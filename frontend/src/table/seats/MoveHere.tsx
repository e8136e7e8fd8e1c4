import { useEffect, useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { Faces } from "../../kit/Face";
import { Refusal } from "../../kit/Waiting";
import { listed } from "../../kit/words";
import { useFinish, useHere } from "../context";
import styles from "./seats.module.css";

/** A private link does nothing until this tap, so a preview that opens it moves no seat. */
export function MoveHere({ token }: { token: string }) {
  const { table, names, shorts, send, open } = useHere();
  const { run, finish, error, busy } = useFinish();
  const [seats, setSeats] = useState<number[]>([]);
  // Asked again if the seats are rearranged meanwhile.
  const seating = table.seats.map((sitter) => sitter?.label).join();
  useEffect(() => run(async () => setSeats((await send({ type: "whose_link", token })).seats ?? [])), [seating]);

  const named = (those: number[], called = names) => listed(those.map((seat) => called[seat] ?? ""));
  const noun = seats.length > 1 ? "seats" : "seat";
  const offered = seats.length > 0;
  return (
    <>
      {!seats.length && !error && <p role="status">One moment…</p>}
      {offered && (
        <>
          <div class={styles.about}>
            <Faces of={seats.map((seat) => ({ name: names[seat] ?? "", face: table.seats[seat]?.face }))} />
            <p>
              <b>
                This link is for {named(seats)}’s {noun}.
              </b>{" "}
              {table.mine.length
                ? `You are already seated as ${named(table.mine)}, so this device would hold their cards as well.`
                : `If that is you, the ${noun} will leave your other browser and come to this one.`}{" "}
              The table will be told.
            </p>
          </div>
          <Button
            kind={table.mine.length ? "plain" : "primary"}
            big
            aria-busy={busy}
            onClick={() => finish({ type: "move_here", token })}
          >
            Move {named(seats, shorts)}’s {noun} here
          </Button>
        </>
      )}
      <Refusal text={error} />
      <Button onClick={() => open(null)}>{offered ? "Not now" : "Go to the table"}</Button>
    </>
  );
}
