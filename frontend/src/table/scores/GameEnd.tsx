import { Button } from "../../kit/Button";
import type { View } from "../../kit/protocol";
import { Suit } from "../../kit/Suit";
import { listed, withNames } from "../../kit/words";
import { useHere } from "../context";
import { TopBar } from "../TopBar";
import { ScoreSheet } from "./ScoreSheet";
import { oursFirst, points, sideName } from "./sides";
import { Tally } from "./Tally";

export function GameEnd({ view }: { view: View }) {
  const { table, names } = useHere();
  const { winners, last_hand } = view;
  const named = listed(winners.map((seat) => names[seat] ?? ""));
  return (
    <div class="score-end" data-part="result">
      <TopBar>
        <p class="table-title">{table.daily ? "Daily Deal" : table.settings.game_name}</p>
      </TopBar>
      <div class="table-columns">
        <div class="stack">
          <section class="panel stack score-result" aria-labelledby="result">
            <p class="score-suits">
              {[..."SHCD"].map((suit) => (
                <Suit key={suit} suit={suit} />
              ))}
            </p>
            <h1 id="result" tabIndex={-1} ref={focusOnArrival}>
              {winners.length ? `${named} ${winners.length > 1 ? "win" : "wins"}!` : "It’s a draw"}
            </h1>
            <dl class="score-final">
              {oursFirst(table).map((side) => (
                <div key={side[0]} class={winners.includes(side[0] ?? 0) ? "won" : ""}>
                  <dt>{sideName(side, table, names)}</dt>
                  <dd>{points(view.scores[side[0] ?? 0])}</dd>
                </div>
              ))}
            </dl>
            {last_hand && <p class="muted small">Last hand: {withNames(last_hand.detail, names)}</p>}
          </section>
          <WhatNext />
        </div>
        <div class="stack">
          <section class="panel stack" aria-labelledby="sheet">
            <h2 id="sheet">Score sheet</h2>
            <ScoreSheet view={view} />
          </section>
          {!table.daily && <Tally />}
        </div>
      </div>
    </div>
  );
}

/** Has a screen reader say the result, and puts Rematch one Tab away. */
function focusOnArrival(heading: HTMLElement | null): void {
  if (!document.querySelector("dialog")) heading?.focus({ preventScroll: true });
}

function WhatNext() {
  const { table, tell, open } = useHere();
  const { code, game_number, daily, mine, sides } = table;
  const replay = (
    <a class="button" href={`/t/${code}/games/${game_number}`}>
      Replay and review
    </a>
  );
  if (daily) {
    return (
      <div class="table-choices">
        <a class="button primary" href={`/daily?date=${daily.date}`}>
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
