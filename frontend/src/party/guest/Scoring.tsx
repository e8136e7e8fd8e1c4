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
  const [ours, theirs] = [side, otherSide(side)].map((each) =>
    table.entries.find(({ player }) => sideOf(table, player) === each),
  );
  const [retyping, retype] = useState(false);
  // The other side may have put it right meanwhile.
  useEffect(() => retype(false), [JSON.stringify(theirs)]);
  const asked = pairAt(table, otherSide(side)).filter((id) => !who(id).no_phone);
  const agreer = asked.length ? <Names of={asked} short last="or" /> : "the host";

  if (!table.entries.length || retyping) {
    return (
      <>
        {!retyping && <Place table={table} />}
        <ScoreForm
          {...{ round, table }}
          initial={ours ?? theirs}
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
      <Mat class={styles.news} role="status">
        <h2>{ours && theirs ? "The two scores differ" : theirs ? "Is this the score?" : "Score sent"}</h2>
        <Entries table={table} />
        {!theirs && <p>Waiting for {agreer} to agree.</p>}
        {ours && theirs && <p>Talk it over at table {table.number}, or ask the host.</p>}
      </Mat>
      {theirs && (
        <Send
          kind={ours ? "plain" : "primary"}
          big
          message={{ type: "score", round, table: table.number, points: theirs.points, loners: theirs.loners }}
        >
          {ours ? (
            <span>
              <Names of={[theirs.player]} short /> is right
            </span>
          ) : (
            "Yes, that’s right"
          )}
        </Send>
      )}
      <Button onClick={() => retype(true)}>{ours ? "Change our score" : "No, enter another"}</Button>
    </>
  );
}
