import "./table.css";
import { useEffect, useState } from "preact/hooks";
import { preloadFigures } from "../kit/Card";
import { usePreferences } from "../kit/preferences";
import type { PageProps } from "../kit/route";
import { wakeSound } from "../kit/sounds";
import { type Here, HereContext, namesAt, type SheetName } from "./context";
import { Game } from "./game/Game";
import { useTable } from "./link/useTable";
import { Lobby } from "./lobby/Lobby";
import { Sheets } from "./Sheets";
import { Result } from "./scores/Result";
import { MoveHere } from "./seats/MoveHere";
import { Notices } from "./seats/Notices";
import { Toasts } from "./talk/Toasts";

export default function TablePage({ params: [code = ""] }: PageProps) {
  const { table, scene, lines, online, trouble, refused, send, carryOn } = useTable(code);
  const [sheet, open] = useState<SheetName | null>(null);
  const [refusal, setRefusal] = useState<Error>();
  const { sound } = usePreferences();
  const playing = table?.status === "playing";

  useEffect(() => {
    if (playing) preloadFigures();
  }, [playing]);
  useEffect(() => {
    if (!sound) return;
    addEventListener("click", wakeSound);
    return () => removeEventListener("click", wakeSound);
  }, [sound]);

  if (!table || refused) {
    return (
      <main class="page table-waiting stack">
        <h1>Kitchen Table Euchre</h1>
        <p role="status">{trouble || "Finding your table…"}</p>
        {refused && (
          <a class="button primary" href="/">
            Home
          </a>
        )}
      </main>
    );
  }

  const tell: Here["tell"] = (message) => send(message).catch(setRefusal);
  return (
    <HereContext.Provider value={{ table, lines, online, names: namesAt(table), send, tell, open }}>
      <main class="table-page">
        <Notices trouble={trouble} />
        {!scene ? <Lobby /> : scene.beat === "end" ? <Result scene={scene} /> : <Game {...{ scene, carryOn }} />}
        <Toasts refusal={refusal} talkOpen={sheet === "talk"} />
      </main>
      <Sheets sheet={sheet} scene={scene} />
      <MoveHere />
    </HereContext.Provider>
  );
}
