import { useState } from "preact/hooks";
import { download } from "../../kit/download";
import { LinkRow, List } from "../../kit/LinkRow";
import { lazy } from "../../kit/lazy";
import { Sheet } from "../../kit/Sheet";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import { useRoom } from "../room";
import { ordinal, pointsIn } from "../words";
import { roundsOver } from "./rounds";
import { Standings } from "./Standings";

const Hands = lazy(() => import("./Hands"));
const OwnRounds = lazy(() => import("./OwnRounds"));

/** The ways to the results so far. Nothing is drawn before there are any. */
export function ResultLinks({ standings = true }: { standings?: boolean }) {
  const { party } = useRoom();
  const [shown, show] = useState<"Standings" | "Your rounds" | "Hand by hand">();
  const own = party.standings.find(({ player, played }) => player === party.me && played);
  const tied = party.standings.some((line) => line !== own && line.rank === own?.rank);
  const place =
    own &&
    `You are ${tied ? "tied for " : ""}${ordinal(own.rank)} of ${party.standings.length}, with ${pointsIn(party.settings, own.points)}`;
  const compares = party.settings.duplicate && roundsOver(party) > 0;
  if (!party.standings.some(({ played }) => played) || !(standings || own || compares)) return null;
  return (
    <>
      <List>
        {standings && <LinkRow icon="people" title="Standings" detail={place} onClick={() => show("Standings")} />}
        {own && (
          <LinkRow
            icon="scores"
            title="Your rounds"
            detail={standings ? "" : place}
            onClick={() => show("Your rounds")}
          />
        )}
        {compares && (
          <LinkRow
            icon="cards"
            title="Hand by hand"
            detail="What each table did with the same cards"
            onClick={() => show("Hand by hand")}
          />
        )}
      </List>
      {shown && (
        <Sheet title={shown} onClose={() => show(undefined)}>
          {shown === "Standings" ? <Standings /> : shown === "Your rounds" ? <OwnRounds /> : <Hands />}
        </Sheet>
      )}
    </>
  );
}

/** A row of a `List`. */
export function SpreadsheetRow() {
  const { code, settings } = useRoom().party;
  const { run, error } = useTask();
  return (
    <>
      <LinkRow
        icon="download"
        title="Download the results"
        detail="A CSV file, for a spreadsheet"
        onClick={() => run(() => download(`/p/${code}/results.csv`, `${settings.name}.csv`))}
      />
      {error && (
        <li>
          <Refusal text={error} />
        </li>
      )}
    </>
  );
}
