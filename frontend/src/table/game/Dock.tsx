import "./dock.css";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../kit/Button";
import { capital, withNames } from "../../kit/words";
import { useHere } from "../context";
import { offerFocus } from "../device";
import type { Scene } from "../pacing/scenes";
import { StandIn } from "../seats/StandIn";
import { Bids } from "./Bids";
import { Hand } from "./Hand";
import type { Move } from "./useMove";

type Props = { scene: Scene; bottom: number; move: Move };

/** Under the player's thumbs: what is being asked, the ways to answer, and the hand. */
export function Dock({ scene, bottom, move }: Props) {
  const { table, names, tell } = useHere();
  const { view } = scene;
  const { choices, lifted, remark } = move;
  const dock = useRef<HTMLElement>(null);
  const asked = choices.length > 0;
  useEffect(() => {
    if (asked) offerFocus(dock.current?.querySelector(".table-bids button, .hand-card.playable") ?? null);
  }, [asked, view.seq]);

  const steppedOut = table.mine.find((seat) => table.seats[seat]?.stand_in);
  const peeking = table.mine.length > 1 && view.seat !== null && view.seat !== table.view?.turn;
  const bids = choices.filter((choice) => choice.kind !== "card");
  const crowded = lifted !== undefined || bids.length > 0;
  return (
    <section class="table-dock" aria-label="Hand and moves" ref={dock}>
      <div class="table-actions">
        <p class={remark ? `table-remark ${crowded ? "floating" : ""}` : "unseen"} role="status">
          {remark}
        </p>
        {!lifted && (!remark || crowded) && <Prompt scene={scene} move={move} />}
        {lifted && (
          <Button kind="primary" class="table-play" data-part="play" onClick={() => move.choose(lifted)}>
            {withNames(lifted.label, names)}
          </Button>
        )}
        {bids.length > 0 && <Bids key={`${view.seq}/${move.hinted}`} bids={bids} hand={view.hand} move={move} />}
        {view.turn !== null && !table.mine.includes(view.turn) && <StandIn seat={view.turn} />}
        {peeking && <Button onClick={() => tell({ type: "hide" })}>Hide these cards</Button>}
        {steppedOut !== undefined && (
          <Button onClick={() => tell({ type: "take_over", seat: steppedOut })}>Take over from the bot</Button>
        )}
      </div>
      {table.mine.length ? <Hand scene={scene} seat={bottom} move={move} /> : <Watching />}
    </section>
  );
}

function Prompt({ scene: { view, winner, beat }, move }: Omit<Props, "bottom">) {
  const { table, names, online } = useHere();
  if (move.sending) {
    const label = withNames(move.sending.label, names);
    return <p class="table-prompt sending">{online ? `Sending “${label}”…` : `“${label}” is not confirmed yet.`}</p>;
  }
  if (view.choices.length) {
    return (
      <p class="table-prompt asked">
        <b>{table.mine.length > 1 ? `${names[view.turn ?? 0]}:` : "Your turn."}</b> {withNames(view.prompt, names)}
      </p>
    );
  }
  const words = winner !== undefined ? `{${winner}} takes the trick` : beat === "deal" ? "Dealing…" : view.waiting;
  return <p class="table-prompt">{withNames(capital(words), names)}</p>;
}

function Watching() {
  const { table, names, open } = useHere();
  return (
    <div class="table-watching">
      <p class="muted">
        {table.joining === null ? "You are watching." : `You take over from ${names[table.joining]} at the next hand.`}
      </p>
      {table.joining === null && !table.daily && <Button onClick={() => open("players")}>Ask for a seat</Button>}
    </div>
  );
}
