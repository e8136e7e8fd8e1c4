import { useState } from "preact/hooks";
import { Figures } from "../../kit/Figures";
import { Pick } from "../../kit/fields";
import { Sheet } from "../../kit/Sheet";
import { ui } from "../../kit/ui";
import { useReply } from "../../kit/useReply";
import { Waiting } from "../../kit/Waiting";
import { counted, isolated } from "../../kit/words";
import type { ClubStanding, MemberSeason } from "../../protocol";
import { Chart } from "./Chart";
import { Records } from "./Records";
import { percent, type SeasonProps, seasonRoute } from "./season";

const MET = [
  { value: "opponents", label: "Against" },
  { value: "partners", label: "With" },
] as const;

/** One member's season: their figures, their line, and how they have fared with and against each of the others. */
export function MemberSheet({ line, onClose, ...props }: SeasonProps & { line: ClubStanding; onClose: () => void }) {
  const { standings, season } = props;
  const theirs = useReply<MemberSeason>(seasonRoute(props, `/members/${line.member}`), { version: season.games });
  const [met, setMet] = useState<"opponents" | "partners">("opponents");
  const records = theirs.reply?.[met].map((each) => ({
    ...each,
    who: standings.filter(({ member }) => member === each.member),
  }));
  return (
    <Sheet title={isolated(line.name)} onClose={onClose}>
      <Figures
        figures={[
          { label: "Place", value: line.rank, detail: `of ${standings.length}` },
          { label: "Rating", value: line.rating ?? "–", detail: `from ${counted(line.rated, "game")}` },
          { label: "Wins", value: line.wins, detail: `${percent(line.wins, line.games)} of ${line.games}` },
          { label: "Loners", value: line.loners, detail: "every trick, alone" },
        ]}
      />
      {theirs.reply && records ? (
        <>
          <Pick label="Head to head" choices={MET} value={met} onChange={setMet} />
          {records.length ? (
            <Records records={records} />
          ) : (
            <p class={ui.muted}>No games {met === "partners" ? "with" : "against"} another member yet.</p>
          )}
          <h3>Through the season</h3>
          <Chart chart={theirs.reply.chart} standings={standings} />
        </>
      ) : (
        <Waiting on={theirs} />
      )}
    </Sheet>
  );
}
