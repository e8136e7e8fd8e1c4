import type { Track } from "../../protocol";

/** A score, with a true minus sign. */
export function points(score = 0): string {
  return String(score).replace("-", "−");
}

/** More is better. A game that starts above 0 counts down, unless it can be won at either end. */
export function standing(score: number, track: Track | null): number {
  if (!track?.start) return score;
  return track.midway === null ? -score : Math.abs(score - track.midway);
}
