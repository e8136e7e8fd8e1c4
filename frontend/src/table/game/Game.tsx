import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { ui } from "../../kit/ui";
import { useHere } from "../context";
import { useWakeLock } from "../device";
import { hasPlays, type Scene } from "../pacing/scenes";
import { HandSummary } from "../scores/HandSummary";
import { Scoreline } from "../scores/Scoreline";
import { isShared } from "../seats/standing";
import { TopBar } from "../TopBar";
import { Contract } from "./Contract";
import { CastContext, castOfScene } from "./cast";
import { Dock } from "./Dock";
import { Felt } from "./Felt";
import styles from "./Game.module.css";
import { Narrator } from "./Narrator";
import { SidePanel } from "./SidePanel";
import { TrumpHelp } from "./TrumpHelp";
import { useSceneSounds, useTurnCue } from "./useCues";
import { useMove } from "./useMove";

/** What a set position, which has no table behind it, puts in place of a table's own parts. */
export type Staging = {
  bar: ComponentChildren;
  /** In place of the prompt, if anything. */
  buttons: ComponentChildren;
  help: boolean;
  /** Hears why a card cannot be played, and says it in its own place. */
  refuse(why: string): void;
};

type Props = {
  scene: Scene;
  carryOn(): void;
  notices?: ComponentChildren;
  aside?: ComponentChildren;
  staging?: Staging;
};

/** The table in play. `notices` get a strip of their own, and `aside` goes where a player's hand would. */
export function Game({ scene: drawn, carryOn, notices, aside, staging }: Props) {
  const { table, screen, covered } = useHere();
  const { mine } = table;
  const cast = useMemo(() => castOfScene(table, drawn.past), [table, drawn.past]);
  const { seq, seat, turn } = drawn.view;
  const ourTurn = seq === table.view?.seq && turn !== null && mine.includes(turn);
  // A scene may lag behind the server, but a hand that the server has hidden goes at once.
  const visible = !covered && seat === table.view?.seat;
  const scene = visible ? drawn : { ...drawn, view: { ...drawn.view, seat: null, hand: [], choices: [] } };
  const { view } = scene;
  const own = useMove(scene, ourTurn, cast, !!staging);
  const move = staging ? { ...own, remark: "", refuse: staging.refuse } : own;

  const due = ourTurn && !move.chosen && !table.seats[turn]?.stand_in ? turn : undefined;
  // The last player left on a shared device need not wait for a turn to have their hand back.
  const left = covered && mine.length === 1 && !scene.summary ? mine[0] : undefined;
  const next = view.seat === null ? (due ?? left) : undefined;

  const bottom = useRef(0);
  if (!cast.mine.includes(bottom.current)) bottom.current = cast.mine[0] ?? 0;
  bottom.current = view.seat ?? next ?? bottom.current;

  useSceneSounds(drawn);
  useTurnCue(ourTurn && !move.automatic && !move.chosen ? turn : null, scene);
  useWakeLock(!screen);

  return (
    <CastContext.Provider value={cast}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a held key must not play turn after turn */}
      <div
        class={styles.game}
        data-part="game"
        data-surface="wood"
        data-beat={scene.beat}
        data-seq={view.seq}
        data-bidding={(view.trump === null && !hasPlays(view) && !scene.summary) || undefined}
        data-playing={view.phase === "play" || undefined}
        data-long-hands={view.hand_size > 8 || undefined}
        data-shared={isShared(table) || undefined}
        data-remark={move.remark ? "" : undefined}
        data-screen={screen || undefined}
        onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      >
        <h1 class={ui.unseen}>{table.settings.game_name}</h1>
        <div class={styles.room}>
          <div class={styles.bar}>
            {staging?.bar ?? (
              <TopBar>
                <Scoreline view={view} />
              </TopBar>
            )}
          </div>
          <div class={styles.contract}>
            {screen || staging?.help === false ? <Contract view={view} /> : <TrumpHelp scene={scene} move={move} />}
          </div>
          <div class={styles.notices} data-part="notices">
            {notices}
          </div>
          <div class={styles.felt}>
            <Felt scene={scene} bottom={bottom.current} next={next} move={move} />
          </div>
          <div class={styles.dock} data-part="dock">
            {scene.summary ? (
              <HandSummary summary={scene.summary} scene={scene} carryOn={carryOn} />
            ) : (
              <Dock scene={scene} bottom={bottom.current} due={due} move={move} buttons={staging?.buttons} />
            )}
            {!scene.summary && aside}
          </div>
        </div>
        {!screen && !staging && <SidePanel scene={scene} />}
        <Narrator scene={scene} asked={move.choices.length > 0} />
      </div>
    </CastContext.Provider>
  );
}
