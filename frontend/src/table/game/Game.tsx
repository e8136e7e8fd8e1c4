import "./game.css";
import { useRef } from "preact/hooks";
import { useHere } from "../context";
import { useWakeLock } from "../device";
import type { Scene } from "../pacing/scenes";
import { Cover } from "./Cover";
import { Dock } from "./Dock";
import { Felt } from "./Felt";
import { HandSummary } from "./HandSummary";
import { Narrator } from "./Narrator";
import { SidePanel } from "./SidePanel";
import { Contract, Scoreline } from "./Status";
import { useMove } from "./useMove";
import { useTurnCue } from "./useTurnCue";

export function Game({ scene: drawn, carryOn }: { scene: Scene; carryOn(): void }) {
  const { table } = useHere();
  const { mine } = table;
  const { seq, seat, turn } = drawn.view;
  const ourTurn = seq === table.view?.seq && turn !== null && mine.includes(turn);
  const covered = ourTurn && seat !== turn && !table.seats[turn]?.stand_in ? turn : null;
  // A scene may lag behind the server, but a hand that the server has hidden goes at once.
  const visible = covered === null && seat === table.view?.seat;
  const scene = visible ? drawn : { ...drawn, view: { ...drawn.view, seat: null, hand: [], choices: [] } };
  const { view } = scene;

  const bottom = useRef(0);
  if (!mine.includes(bottom.current)) bottom.current = mine[0] ?? 0;
  bottom.current = view.seat ?? covered ?? bottom.current;

  const move = useMove(view, ourTurn);
  useTurnCue(ourTurn ? view.turn : null, scene);
  useWakeLock(true);

  const bidding = view.trump === null && scene.beat !== "summary";
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a held key must not play turn after turn
    <div
      class={`table-game seats-${view.scores.length} ${bidding ? "bidding" : ""} ${ourTurn ? "our-turn" : ""}`}
      data-part="game"
      data-beat={scene.beat}
      data-seq={view.seq}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
    >
      <h1 class="unseen">{table.settings.game_name}</h1>
      <div class="table-status">
        <Scoreline view={view} />
        <Contract scene={scene} />
      </div>
      {scene.summary ? (
        <HandSummary summary={scene.summary} carryOn={carryOn} />
      ) : (
        <>
          <Felt scene={scene} bottom={bottom.current} move={move}>
            {covered !== null && <Cover key={view.seq} seat={covered} />}
          </Felt>
          <Dock scene={scene} bottom={bottom.current} move={move} />
        </>
      )}
      <SidePanel view={view} />
      <Narrator scene={scene} />
    </div>
  );
}
