import { useEffect } from "preact/hooks";
import { lazy } from "../../kit/lazy";
import { Sheet } from "../../kit/Sheet";
import { type Here, type OpenSheet, type SheetName, useHere } from "../context";
import { titleOf } from "../lobby/terms";
import type { Scene } from "../pacing/scenes";

export const SheetBody = lazy(() => import("./SheetBody"));

/** Each sheet's title, and whether the table as it now stands has any use for it. */
function sheetsAt({ table, names }: Here, { seat = 0, companion }: OpenSheet): Record<SheetName, [string, boolean]> {
  const { status, mine, seats } = table;
  const seated = mine.length > 0;
  const sitter = seats[seat];
  const spare = sitter === null || !!sitter?.bot;
  return {
    menu: [titleOf(table), true],
    talk: ["Table talk", true],
    rules: ["How to play", true],
    invite: ["Invite", true],
    "big-screen": ["The big screen", true],
    "move-here": ["Move a seat here?", true],
    face: ["Choose a face", true],
    scores: ["Score sheet", status !== "lobby"],
    players: ["Players", status !== "lobby"],
    "private-link": ["Move to another device", seated],
    settings: ["Game and rules", seated && status === "lobby"],
    seat: [names[seat] ?? "", seated && status === "lobby" && seat < seats.length],
    rename: ["Name and face", mine.includes(seat)],
    // If someone else gets there first the form stays, so that the server can say so.
    join: [companion ? "Add a player" : spare ? "Join the table" : "Seat taken", seat < seats.length],
    claim: [`Are you ${names[seat]}?`, !seated && !!sitter && !spare],
    start: ["Start now?", seated && status !== "playing"],
    abandon: ["End this game?", seated && status === "playing"],
  };
}

/** The one sheet that is open over the table, if any. */
export function TableSheet({ scene }: { scene: Scene | undefined }) {
  const here = useHere();
  const { shown, open } = here;
  usePrivateLink();
  const [title, useful] = shown ? sheetsAt(here, shown)[shown.sheet] : ["", true];
  useEffect(() => void (useful || open(null)), [useful]);
  if (!shown || !useful) return null;
  return (
    <Sheet key={shown.sheet} title={title} onClose={() => open(null)}>
      <SheetBody {...shown} scene={scene} />
    </Sheet>
  );
}

/** Opens a private link's sheet. Its secret stays in the address only as long as the sheet does. */
function usePrivateLink(): void {
  const { shown, open } = useHere();
  useEffect(() => {
    const look = () => {
      const token = /^#move=([\w-]+)/i.exec(location.hash)?.[1];
      if (token) open("move-here", { token });
    };
    look();
    addEventListener("hashchange", look);
    return () => removeEventListener("hashchange", look);
  }, []);
  const moving = shown?.sheet === "move-here";
  useEffect(() => (moving ? () => history.replaceState(history.state, "", location.pathname) : undefined), [moving]);
}
