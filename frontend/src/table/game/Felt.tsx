import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { SUIT_PATHS } from "../../kit/Suit";
import { useHere } from "../context";
import { lastTrick } from "../pacing/follow";
import { hasPlays, type Scene } from "../pacing/scenes";
import { isShared } from "../seats/standing";
import { Cover } from "./Cover";
import { castOfScene, useCast } from "./cast";
import { Deal, Stock, Upcard } from "./Deal";
import styles from "./Felt.module.css";
import { arrange, leastHeight, type Spot } from "./geometry";
import { LastTrick, type Recalled } from "./LastTrick";
import { Plate } from "./Plate";
import { Bidding, ThrownIn } from "./Slips";
import { Stamp, useStamp } from "./Stamp";
import { Skipped, Trick } from "./Trick";
import { pixels, useBox } from "./useBox";
import type { Move } from "./useMove";

/** `next` is the player that a shared device is waiting to be handed to. */
type Props = { scene: Scene; bottom: number; next: number | undefined; move: Move };

/** A table is at most this much wider than it is deep. */
const OBLONG = 2.1;

export function Felt({ scene, bottom, next, move }: Props) {
  const { table, screen, tell } = useHere();
  const { view, beat } = scene;
  const seats = view.scores.length;
  const [room, box] = useBox<HTMLDivElement>(`felt ${scene.summary ? "summary" : view.trump ? "play" : "bids"}`);
  const stamp = useStamp(scene.stamps);
  const last = lastTrick(view);
  const { shorts } = useCast();
  // Before this hand's first trick, the last one was played by those who sat here then.
  const names = view.taken.length ? shorts : castOfScene(table, scene.past ?? table).shorts;
  const [recalled, recall] = useState<Recalled>();
  // A hint's words take the room of Hide cards. It comes here, away from Hint and from where the cover will lie.
  const hidesHere = !!move.hinted && isShared(table);

  function board({ width: most, height, em }: NonNullable<typeof box>) {
    // A narrow screen shows the middle of the table, and a wide one its whole rim.
    const whole = screen || most > 30 * em;
    const width = whole ? Math.min(most - 3 * em, height * OBLONG) : most - 4;
    const layout = arrange(width, height, seats, em);
    const spotOf = (seat: number) => layout.spots[(seat - bottom + seats) % seats] as Spot;
    const { middle, face, card, upcard, foot } = layout;
    return (
      <div
        class={styles.board}
        data-whole={whole || undefined}
        style={pixels({
          "--width": width,
          "--face": face,
          "--card": card,
          "--upcard": upcard,
          "--foot": foot,
          "--middle-x": middle.x,
          "--middle-y": middle.y,
        })}
      >
        <div class={styles.mat} />
        {view.trump && (
          <svg class={styles.trump} viewBox="0 0 100 100" aria-hidden="true" data-part="printed-trump">
            <path d={SUIT_PATHS[view.trump] ?? SUIT_PATHS.N} fill-rule="evenodd" />
          </svg>
        )}
        {view.scores.map(
          (_, seat) => seat !== bottom && <Plate key={seat} seat={seat} scene={scene} spot={spotOf(seat)} />,
        )}
        <div class={styles.foot} data-stamped={stamp && ""} data-covered={next !== undefined || undefined}>
          {hidesHere && (
            <Button kind="quiet" class={styles.tool} onClick={() => tell({ type: "hide" })}>
              Hide cards
            </Button>
          )}
          {last && !hidesHere && next === undefined && !scene.summary && !screen && (
            <Button kind="quiet" class={styles.tool} onClick={() => recall({ trick: last, why: view.why_won, names })}>
              Last trick
            </Button>
          )}
          <Plate key={bottom} seat={bottom} scene={scene} />
          {next !== undefined && <Cover key={view.turn === next && view.seq} seat={next} />}
          {move.choices.length > 0 && table.kind.can.includes("hints") && (
            <Button kind="quiet" class={styles.tool} data-side="right" onClick={move.askHint}>
              {table.can_hint ? "Hint" : "Hints off"}
            </Button>
          )}
        </div>
        {beat === "clear" && <Stock />}
        {beat === "deal" && <Deal scene={scene} spotOf={spotOf} />}
        {beat === "thrown" ? <ThrownIn scene={scene} /> : !hasPlays(view) && <Upcard scene={scene} />}
        {view.bids.length > 0 && !hasPlays(view) && <Bidding view={view} lines={(upcard * 1.4) / (em * 1.3)} />}
        {scene.skipped?.length ? <Skipped cards={scene.skipped} /> : null}
        <Trick scene={scene} spotOf={spotOf} origin={move.origin} />
        {stamp && <Stamp key={stamp.kind} stamp={stamp} />}
      </div>
    );
  }

  return (
    <section
      ref={room}
      class={styles.felt}
      style={{ minHeight: leastHeight(seats, box?.em ?? 14) }}
      data-part="felt"
      data-surface="felt"
      aria-label="Table"
    >
      {box && board(box)}
      {recalled && <LastTrick {...recalled} onClose={() => recall(undefined)} />}
    </section>
  );
}
