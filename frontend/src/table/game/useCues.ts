import { useEffect } from "preact/hooks";
import { type Sound, sound } from "../../kit/sounds";
import type { Table } from "../../protocol";
import { useHere } from "../context";
import type { Beat, Scene } from "../pacing/scenes";
import { isShared } from "../seats/standing";

const SOUNDS: Partial<Record<Beat, Sound>> = {
  deal: "shuffle",
  "turn-up": "card",
  skip: "deal",
  card: "card",
  sweep: "trick",
};

export function useSceneSounds(scene: Scene): void {
  useEffect(() => {
    const name = SOUNDS[scene.beat];
    if (name) sound(name);
  }, [scene]);
}

/** The seat here that other people are waiting for, while its player may still be reading a summary. */
export function awaitedSeat({ view, mine, seats }: Table): number | undefined {
  const company = seats.some((seat, number) => !seat?.bot && !mine.includes(number));
  return company ? mine.find((seat) => seat === view?.turn && !seats[seat]?.stand_in) : undefined;
}

/** The chime and the tab's title. They also call someone back from a summary while other people wait for them. */
export function useTurnCue(turn: number | null, scene: Scene): void {
  const { table, names } = useHere();
  const { view, seats } = table;
  const seat = turn ?? (scene.summary && awaitedSeat(table));
  const due = seat !== undefined && !seats[seat]?.stand_in;
  const whose = isShared(table) ? `${names[seat ?? 0]}’s` : "Your";

  useEffect(() => {
    if (!due) return;
    const title = document.title;
    document.title = `● ${whose} turn · ${title}`;
    sound("turn");
    return () => {
      document.title = title;
    };
  }, [due, whose, view?.seq]);
}
