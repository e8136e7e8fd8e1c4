import { useEffect, useRef, useState } from "preact/hooks";
import { sound } from "../kit/sounds";
import type { Party } from "../protocol";

/** A phone that wakes long after the bell does not ring it. */
const FRESH_MS = 10_000;
const BUZZ = [300, 150, 300, 150, 300];

/** The whole seconds left in the round, or null with no timer. Rings the bell as they run out. */
export function useTimer(party: Party | undefined, bellAt: number | null): number | null {
  const timer = party?.timer;
  const left = bellAt === null ? null : bellAt - Date.now();
  const [, redraw] = useState({});
  const rung = useRef<number>();
  useEffect(() => {
    if (left === null) return;
    if (left > 0) {
      const tick = setTimeout(() => redraw({}), left % 1000 || 1000);
      return () => clearTimeout(tick);
    }
    if (rung.current !== timer?.ends_at && left > -FRESH_MS) {
      sound("bell");
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ);
    }
    rung.current = timer?.ends_at;
  });
  return left === null ? null : Math.max(0, Math.ceil(left / 1000));
}

/** "7:42" */
export function onTheClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
