import { useEffect, useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { Mat } from "../../kit/Panel";
import type { PartyTable } from "../../protocol";
import { Names } from "../Names";
import styles from "../party.module.css";
import { useRoom } from "../room";
import { Send } from "../Send";
import { Entries } from "../scores/Entries";
import { ScoreForm } from "../scores/ScoreForm";
import { otherSide, pairAt, sideOf } from "../words";
import { Place } from "./Place";

/** With real cards: where to sit, and then the score to enter or agree. */
export function Scoring({ table }: { table: PartyTable }) {
  const { party, who } = useRoom();
  const { round } = party;
  const side = sideOf(table, party.me);
  const ours =
    table.entries.find(({ player }) => player === party.me) ??
    table.entries.find(({ player }) => sideOf(table, player) === side);
  const others = table.entries.filter((entry) => entry !== ours);
  const differ = table.entries.length > 1;
  const [retyping, retype] = useState(false);
  // Someone else may have put it right meanwhile.
  useEffect(() => retype(false), [JSON.stringify(others)]);
  const asked = pairAt(table, otherSide(side)).filter((id) => !who(id).no_phone);
  const agreer = asked.length ? <Names of={asked} last="or" /> : "the host";
  const place = (
    <p data-part="place">
      <b>Table {table.number}.</b> Your partner is{" "}
      <b>
        <Names of={pairAt(table, side).filter((id) => id !== party.me)} />
      </b>
      .
    </p>
  );

  if (!table.entries.length || retyping) {
    return (
      <>
        {retyping ? place : <Place table={table} />}
        <ScoreForm
          {...{ round, table }}
          initial={ours ?? others[0]}
          action="Send the score"
          onDone={() => retype(false)}
        />
        <p class={styles.aside}>It counts when {agreer} agrees.</p>
        {retyping && (
          <Button kind="link" onClick={() => retype(false)}>
            Never mind
          </Button>
        )}
      </>
    );
  }
  return (
    <>
      {place}
      <Mat class={styles.news} role="status">
        <h2>{differ ? "The scores differ" : ours ? "Score sent" : "Is this the score?"}</h2>
        <Entries table={table} />
        {!others.length && <p>Waiting for {agreer} to agree.</p>}
        {differ && <p>Talk it over, or ask the host.</p>}
      </Mat>
      {others.map(({ player, points, loners }) => (
        <Send
          key={player}
          kind={differ ? "plain" : "primary"}
          big
          message={{ type: "score", round, table: table.number, points, loners }}
        >
          {differ ? (
            <span>
              <Names of={[player]} /> is right
            </span>
          ) : (
            "Yes, that’s right"
          )}
        </Send>
      ))}
      <Button onClick={() => retype(true)}>{ours ? "Change our score" : "No, enter another"}</Button>
    </>
  );
}
