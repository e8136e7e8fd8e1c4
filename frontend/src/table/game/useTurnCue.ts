import { useEffect } from "preact/hooks";
import { preferences } from "../../kit/preferences";
import { useHere } from "../context";
import { chime } from "../device";
import type { Scene } from "../pacing/scenes";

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
    if (preferences().sound) chime();
    return () => {
      document.title = title;
    };
  }, [due, whose, view?.seq]);
}
