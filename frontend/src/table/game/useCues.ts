import { useEffect } from "preact/hooks";
import { type Sound, sound } from "../../kit/sounds";
import { useHere } from "../context";
import type { Beat, Scene } from "../pacing/scenes";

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

/** The chime and the tab's title. They also call someone back from a summary while other people wait for them. */
export function useTurnCue(turn: number | null, scene: Scene): void {
  const { table, names } = useHere();
  const { view, mine, seats } = table;
  const company = seats.some((seat, number) => !seat?.bot && !mine.includes(number));
  const awaited = scene.summary && company ? mine.find((seat) => seat === view?.turn) : undefined;
  const seat = turn ?? awaited;
  const due = seat !== undefined && !seats[seat]?.stand_in;
  const whose = mine.length > 1 ? `${names[seat ?? 0]}’s` : "Your";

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
