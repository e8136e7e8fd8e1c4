import type { Game } from "../../kit/games";
import { goToTable, knownName, playerName } from "../../kit/going";
import { Page } from "../../kit/Page";
import { prefer, preferences } from "../../kit/preferences";
import TableForm, { type Chosen } from "./TableForm";

function makeTable(chosen: Chosen, game: Game) {
  const { target } = chosen.options;
  prefer({ level: chosen.bots, pace: chosen.pace, ...(typeof target === "number" && { target }) });
  // A table for one has nobody to wait for.
  const seating = Math.max(...game.seats) === 1 ? { name: playerName(), start: true } : { name: knownName() };
  return goToTable("/api/tables", { ...chosen, ...seating });
}

export default function NewTablePage() {
  const { level, pace, target } = preferences();
  const game = new URLSearchParams(location.search).get("game") ?? "euchre";
  return (
    <Page title="New table">
      <div class="panel form-panel">
        <TableForm
          initial={{ game, options: { target }, bots: level, pace, hints: false }}
          submitLabel="Make the table"
          onSubmit={makeTable}
        />
      </div>
    </Page>
  );
}
