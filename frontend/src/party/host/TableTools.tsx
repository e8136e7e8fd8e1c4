import { ButtonLink } from "../../kit/Button";
import { Fold } from "../../kit/fields";
import { cx, ui } from "../../kit/ui";
import type { PartyTable } from "../../protocol";
import { Names } from "../Names";
import { useRoom } from "../room";
import { Send } from "../Send";
import { Entries } from "../scores/Entries";
import { ScoreForm } from "../scores/ScoreForm";

type Props = { round: number; table: PartyTable; onDone: () => void };

/** All that a host can do about one table. */
export function TableTools(props: Props) {
  const { round, table, onDone } = props;
  const { party } = useRoom();
  const { cards, duplicate } = party.settings;
  const { points, loners, entries, number } = table;
  const initial = points && loners ? { points, loners } : entries[0];
  const form = <ScoreForm key={table.done} {...props} initial={initial} action="Save the score" />;
  if (cards === "real") {
    return (
      <>
        {entries.length > 0 && <Entries table={table} />}
        {form}
        {(table.done || entries.length > 0) && round === party.round && (
          <Send kind="link" message={{ type: "clear_score", round, table: number }} onDone={onDone}>
            {table.done ? "Wrong table?" : "Sent by mistake?"} Take this score off
          </Send>
        )}
      </>
    );
  }
  if (!table.done) {
    return (
      <>
        <InPlay {...props} />
        <Fold title="Stop it now">
          <p class={ui.small}>
            The hand in play is dropped, and those already finished count.{" "}
            {duplicate ? "The rest score the average." : "You can correct the score afterwards."}
          </p>
          <Send message={{ type: "stop_table", round, table: number }} onDone={onDone}>
            Stop table {number}
          </Send>
        </Fold>
      </>
    );
  }
  if (!points) return <p>This table is done. Its score stays hidden until every table has finished.</p>;
  return (
    <>
      {duplicate && <p>Matchpoints come from the hands as they were played, so a change here moves nobody’s points.</p>}
      {form}
    </>
  );
}

function InPlay({ round, table }: Props) {
  const { party, progressAt, who } = useRoom();
  const progress = progressAt(table.number);
  const { away = [], stood_in = [], waiting_for } = progress ?? {};
  const people = table.seats.filter((id) => id !== null);
  function newsOf(id: number): string {
    if (stood_in.includes(id) || who(id).no_phone) return "A bot is playing";
    return away.includes(id) ? "Away" : id === waiting_for ? "Slow to play" : "Playing";
  }
  return (
    <>
      {progress && (
        <p role="status">
          Hand {progress.hand} of {progress.hands}.{" "}
          {progress.hand === progress.hands && "The table ends after this one."}
        </p>
      )}
      {people.map((player) => (
        <div key={player} class={ui.pair} data-player={player}>
          <p>
            <b>
              <Names of={[player]} />
            </b>
            <br />
            <span class={cx(ui.muted, ui.small)}>{newsOf(player)}</span>
          </p>
          {!stood_in.includes(player) && (away.includes(player) || player === waiting_for) && (
            <Send message={{ type: "bot_in", player }}>Put a bot in</Send>
          )}
        </div>
      ))}
      {!(progress && progress.hand === progress.hands) && (
        <Send message={{ type: "end_table", round, table: table.number }}>End it after this hand</Send>
      )}
      {!party.settings.duplicate && <ButtonLink href={`/t/${table.code}`}>Watch this table</ButtonLink>}
    </>
  );
}
