import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { lazy } from "../../kit/lazy";
import { Sheet } from "../../kit/Sheet";
import type { Table } from "../../protocol";

const AllCards = lazy(() => import("./AllCards"));

/** Nothing, where others are still to play the same cards. */
export function AllCardsButton({
  table,
  hand,
  label = "All the cards",
}: {
  table: Table;
  hand: number;
  label?: string;
}) {
  const [shown, show] = useState(false);
  if (!table.kind.open_hands) return null;
  return (
    <>
      <Button onClick={() => show(true)}>{label}</Button>
      {shown && (
        <Sheet title={`The cards of hand ${hand}`} onClose={() => show(false)}>
          <AllCards path={`/api/tables/${table.code}/games/${table.game_number}/hands/${hand}`} />
        </Sheet>
      )}
    </>
  );
}
