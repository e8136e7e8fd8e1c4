import { useLayoutEffect, useState } from "preact/hooks";
import { sound } from "../../kit/sounds";
import { STAMP_MS } from "../pacing/pacer";
import type { Stamp as Mark } from "../pacing/scenes";
import { type Cast, useCast } from "./cast";
import styles from "./Stamp.module.css";
import { breadth } from "./shortNames";

export function stampWords({ kind, seats }: Mark, { you, shorts }: Cast): string {
  const yours = you !== undefined && seats.includes(you);
  const name = shorts[seats[0] ?? 0];
  return {
    alone: yours ? "Going alone!" : `${name} goes alone!`,
    partner: yours ? "You’re the partner!" : `${name} is the partner!`,
    claim: yours ? "The rest are yours!" : `${name} has the rest!`,
    euchre: "Euchred!",
    set: "Set!",
    top_bid: "Every trick!",
    march: "A march!",
    lone_march: "Lone march!",
    barn: "In the barn!",
    skunk: "Skunk!",
    win: yours ? "You win!" : "That’s the game!",
  }[kind];
}

/** A scene's stamps in turn, each with its sound, and then none. */
export function useStamp(stamps: Mark[] | undefined): Mark | undefined {
  const [done, setDone] = useState<{ of?: Mark[]; count: number }>({ count: 0 });
  const count = done.of === stamps ? done.count : 0;
  const stamp = stamps?.[count];
  // Timed from the render, as the scene is. From the paint, a slow page would run out of scene before its last stamp.
  useLayoutEffect(() => {
    if (!stamp) return;
    sound(stamp.kind === "set" ? "euchre" : stamp.kind === "top_bid" ? "lone_march" : stamp.kind);
    const timer = setTimeout(() => setDone({ of: stamps, count: count + 1 }), STAMP_MS);
    return () => clearTimeout(timer);
  }, [stamp]);
  return stamp;
}

export function Stamp({ stamp }: { stamp: Mark }) {
  const words = stampWords(stamp, useCast());
  return (
    <div class={styles.place} aria-hidden="true">
      <p class={styles.stamp} style={{ "--letters": breadth(words) }} data-part="stamp" data-kind={stamp.kind}>
        {words}
      </p>
    </div>
  );
}
