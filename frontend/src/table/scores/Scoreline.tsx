import { usePreferences } from "../../kit/preferences";
import { ui } from "../../kit/ui";
import type { Track, View } from "../../protocol";
import { useHere } from "../context";
import { sideName, useCast } from "../game/cast";
import { points } from "./points";
import styles from "./Scoreline.module.css";
import { MOST_PIPS, SixAndFour } from "./SixAndFour";

/** A longer track is drawn as one bar. */
const MOST_NOTCHES = 15;

function share(score: number, from: number, to: number): number {
  return Math.min(1, Math.max(0, (score - from) / (to - from)));
}

/** Two sides each have a track to the goal. More share one, and each score is on its player's plate. */
export function Scoreline({ view: { scores, track, hand_number } }: { view: View }) {
  const cast = useCast();
  const { goal } = useHere().table.settings;
  const { sixesAndFours } = usePreferences();
  const hand = `Hand ${hand_number}${track?.hands ? ` of ${track.hands}` : ""}`;
  const ends = track?.goal == null ? undefined : { ...track, goal: track.goal };
  const sides = cast.sides.map((side) => ({
    side,
    score: scores[side[0] ?? 0] ?? 0,
    color: cast.members[side[0] ?? 0]?.ring,
  }));

  if (sides.length > 2) {
    return (
      <div class={styles.race}>
        <p>{ends ? `${hand} · ${goal}` : hand}</p>
        {ends && <Rail track={ends} sides={sides} />}
      </div>
    );
  }
  const withCards = sixesAndFours && ends?.goal === MOST_PIPS;
  return (
    <div class={styles.sides} data-trackless={!ends || undefined}>
      {sides.map(({ side, score, color }, order) => (
        <div key={side[0]} class={styles.side} style={{ "--side": color }} data-cards={withCards || undefined}>
          <span class={styles.name} data-pair={(side.length > 1 && cast.you === undefined) || undefined}>
            {sideName(side, cast)}
          </span>
          <b key={score} class={styles.score} data-part="score">
            {points(score)}
          </b>
          <span class={ui.unseen}>{ends ? `of ${ends.goal} points.` : "points."}</span>
          {withCards ? (
            <SixAndFour score={score} suit={order ? "H" : "S"} class={styles.cards} />
          ) : (
            ends && <Notches score={score} track={ends} />
          )}
        </div>
      ))}
      {!ends && <p class={styles.hands}>{hand}</p>}
    </div>
  );
}

function Notches({ score, track: { start, goal } }: { score: number; track: Track & { goal: number } }) {
  const steps = Math.abs(goal - start);
  return (
    <span class={styles.track} style={{ "--notches": steps > MOST_NOTCHES ? 1 : steps }} data-part="track">
      <i style={{ transform: `scaleX(${share(score, start, goal)})` }} />
    </span>
  );
}

function Rail({ track, sides }: { track: Track & { goal: number }; sides: { score: number; color?: string }[] }) {
  const from = track.other_goal ?? track.start;
  return (
    <div class={styles.rail} aria-hidden="true" data-part="track" data-both={track.other_goal !== null || undefined}>
      {sides.map(({ score, color }, lane) => (
        <i
          key={lane}
          style={{ "--side": color, "--along": share(score, from, track.goal), "--lane": lane / (sides.length - 1) }}
        />
      ))}
    </div>
  );
}
