import { useState } from "preact/hooks";
import { goToTable, knownName, playerName } from "../../kit/going";
import { Page } from "../../kit/Page";
import { prefer, preferences, preferTarget } from "../../kit/preferences";
import type { GameEntry } from "../../protocol";
import type { Picked } from "./choices";
import TableForm, { type Chosen } from "./TableForm";

function makeTable(chosen: Chosen, game: GameEntry, _: unknown, picked: Picked) {
  const { bots: level, pace, hints } = chosen;
  prefer({ game: game.key, level, pace, hints, options: { ...preferences().options, [game.key]: picked } });
  if (game.key === "euchre" && typeof picked.target === "number") preferTarget(picked.target);
  // A table for one has nobody to wait for.
  const seating = Math.max(...game.seats) === 1 ? { name: playerName(), start: true } : { name: knownName() };
  return goToTable("/api/tables", { ...chosen, ...seating });
}

export default function NewTablePage() {
  const [{ game: lastGame, level, pace, hints, target, options }] = useState(preferences);
  const game = new URLSearchParams(location.search).get("game")?.toLowerCase() ?? lastGame;
  return (
    <Page title="New table" wide>
      <TableForm
        initial={{ game, options: game === "euchre" ? { target } : {}, bots: level, pace, hints }}
        remembered={options}
        submitLabel="Make the table"
        onSubmit={makeTable}
      />
    </Page>
  );
}
