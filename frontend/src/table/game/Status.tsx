import type { View } from "../../kit/protocol";
import { Suit } from "../../kit/Suit";
import { capital, cardName, counted, suitName } from "../../kit/words";
import { useHere } from "../context";
import type { Scene } from "../pacing/scenes";
import { oursFirst, points, sideName, total } from "../scores/sides";
import { TopBar } from "../TopBar";

/** Two sides fit in the bar. With more, each score is on its player's plate. */
export function Scoreline({ view }: { view: View }) {
  const { table, names } = useHere();
  const { game_name, goal, house_rules } = table.settings;
  const sides = oursFirst(table);
  const terms = (
    <p class="table-terms muted">{[`Hand ${view.hand_number}`, goal, house_rules].filter(Boolean).join(" · ")}</p>
  );
  return (
    <>
      <TopBar>
        {sides.length === 2 ? (
          sides.map((side) => (
            <p key={side[0]} class="table-side">
              <span>{sideName(side, table, names)}</span>
              <b>
                {points(view.scores[side[0] ?? 0])}
                <span class="unseen"> points,</span>
              </b>
              <span class="muted">{counted(total(view.tricks, side), "trick")}</span>
            </p>
          ))
        ) : (
          <div class="table-heading">
            <p class="table-title">{game_name}</p>
            {terms}
          </div>
        )}
      </TopBar>
      {sides.length === 2 && terms}
    </>
  );
}

export function trumpLine(trump: string): string {
  return trump === "N" ? "No trump" : `${capital(suitName(trump))} are trump`;
}

export function Contract({ scene: { beat, view } }: { scene: Scene }) {
  const { names } = useHere();
  const { trump, maker, alone, called, partner, dealer } = view;
  if (trump === null) {
    const words =
      beat === "summary" ? "Nobody made trump" : beat === "deal" ? `${names[dealer]} deals` : "No trump yet";
    return <p class="table-contract muted">{words}</p>;
  }
  return (
    <p class="table-contract">
      <b>
        <Suit suit={trump} /> {trumpLine(trump)}
      </b>{" "}
      {maker !== null && <span>{`${names[maker]} called it${alone ? ", alone" : ""}`}</span>}{" "}
      {called && beat !== "summary" && (
        <span class="table-called">
          Partner: {partner === null ? `whoever has the ${cardName(called)}` : names[partner]}
        </span>
      )}
    </p>
  );
}
