import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { dayName, dealName } from "../../kit/days";
import { LinkRow } from "../../kit/LinkRow";
import type { Table } from "../../kit/protocol";
import { isolated, listed } from "../../kit/words";

const SHOWN_AT_FIRST = 4;
const STATUS = { playing: "In play", lobby: "Not started", finished: "Finished" };

export type Listed = {
  code: string;
  game_name: string;
  status: Table["status"];
  players: string[];
  your_turn: boolean;
  daily: string | null;
  changed_at: number;
};

export function titleOf(table: Listed): string {
  return table.daily ? "Daily Deal" : table.game_name;
}

export function YourTables({ tables }: { tables: Listed[] }) {
  const [all, setAll] = useState(false);
  return (
    <section class="stack">
      <h2>Your tables</h2>
      <ul class="part-list">
        {(all ? tables : tables.slice(0, SHOWN_AT_FIRST)).map((table) => (
          <LinkRow
            key={table.code}
            href={`/t/${table.code}`}
            title={titleOf(table)}
            detail={`${table.daily ? dealName(table.daily) : dayName(new Date(table.changed_at * 1000))} · ${listed(table.players.map(isolated))}`}
          >
            <span class={`part-tag ${table.your_turn ? "bright" : ""}`}>
              {table.your_turn ? "Your turn" : STATUS[table.status]}
            </span>
          </LinkRow>
        ))}
      </ul>
      {tables.length > SHOWN_AT_FIRST && (
        <Button kind="quiet" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? "Show fewer" : `Show all ${tables.length}`}
        </Button>
      )}
    </section>
  );
}
