import { useState } from "preact/hooks";
import { useClubChoice } from "../../club/useClubChoice";
import { goToTable, knownName, PLAY_NOW, playerName } from "../../kit/going";
import { Page } from "../../kit/Page";
import { prefer, preferences, preferTarget } from "../../kit/preferences";
import { Waiting } from "../../kit/Waiting";
import type { GameEntry } from "../../protocol";
import type { Picked } from "./choices";
import TableForm, { type Chosen } from "./TableForm";

function makeTable(chosen: Chosen, game: GameEntry, _: unknown, picked: Picked) {
  const { bots: level, pace, hints } = chosen;
  prefer({ game: game.key, level, pace, hints, options: { ...preferences().options, [game.key]: picked } });
  if (game.key === "euchre" && typeof picked.target === "number") preferTarget(picked.target);
  return goTo(chosen, game);
}

function goTo(chosen: Chosen, game: GameEntry, club?: string) {
  // A table for one has nobody to wait for.
  const alone = Math.max(...game.seats) === 1;
  return goToTable("/api/tables", { ...chosen, club, name: alone ? playerName() : knownName() }, alone ? PLAY_NOW : "");
}

export default function NewTablePage() {
  const [{ game: lastGame, level, pace, hints, target, options }] = useState(preferences);
  const game = new URLSearchParams(location.search).get("game")?.toLowerCase() ?? lastGame;
  const club = useClubChoice();
  return (
    <Page title="New table" wide back={club.back}>
      {club.field}
      {club.awaited ? (
        <Waiting on={club.awaited} />
      ) : club.rules ? (
        <TableForm
          key={club.code}
          initial={club.rules}
          submitLabel="Make the table"
          onSubmit={(chosen, game) => goTo(chosen, game, club.code)}
        />
      ) : (
        <TableForm
          initial={{ game, options: game === "euchre" ? { target } : {}, bots: level, pace, hints }}
          remembered={options}
          submitLabel="Make the table"
          onSubmit={makeTable}
        />
      )}
    </Page>
  );
}
