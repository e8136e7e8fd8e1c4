import { Button } from "../../kit/Button";
import { useHere } from "../context";
import type { Scene } from "../pacing/scenes";

export function WhatNext(_: { scene: Scene }) {
  const { table, tell, open } = useHere();
  const { code, game_number, kind, mine, sides } = table;
  const replay = (
    <a class="button" href={`/t/${code}/games/${game_number}`}>
      Replay and review
    </a>
  );
  if (kind.page) {
    return (
      <div class="table-choices">
        <a class="button primary" href={kind.page}>
          See how you rank
        </a>
        {replay}
      </div>
    );
  }
  if (table.status !== "finished") return <p role="status">The next game is starting…</p>;
  if (!mine.length) {
    return (
      <div class="table-choices">
        <Button kind="primary" onClick={() => open("players")}>
          Ask for a seat
        </Button>
        {replay}
      </div>
    );
  }
  return (
    <div class="table-choices">
      <Button kind="primary" onClick={() => tell({ type: "start" })}>
        Rematch
      </Button>
      {sides.some((side) => side.length > 1) && (
        <Button onClick={() => tell({ type: "start", swap_partners: true })}>Swap partners</Button>
      )}
      <Button onClick={() => tell({ type: "lobby" })}>Back to the lobby</Button>
      {replay}
    </div>
  );
}
