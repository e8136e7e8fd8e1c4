import { useEffect } from "preact/hooks";
import { useAskingToJoin } from "../club/useAskingToJoin";
import { knownName, PLAY_NOW } from "../kit/going";
import { lazy } from "../kit/lazy";
import { usePreferences } from "../kit/preferences";
import type { PageProps } from "../kit/route";
import { AtopSheets } from "../kit/Sheet";
import { wakeSound } from "../kit/sounds";
import { HereContext, useHere } from "./context";
import { Finding } from "./link/Finding";
import { useHereAt } from "./link/useHereAt";
import { Lobby } from "./lobby/Lobby";
import { Notices, useNudgeCue } from "./notices/Notices";
import type { Scene } from "./pacing/scenes";
import { useOwnFace } from "./seats/useOwnFace";
import { SheetBody, TableSheet } from "./sheets/TableSheet";

const Playing = lazy(() => import("./Playing"));
const FollowParty = lazy(() => import("../party/FollowParty"));

// A stranger with an invite gets the lobby first. Anyone else may be coming back to a game.
if (knownName() || location.hash === PLAY_NOW) Playing.preload();

export default function TablePage({ params: [code = ""] }: PageProps) {
  const { here, scene, carryOn, trouble, refused, party } = useHereAt(code);
  if (!here) return <Finding trouble={trouble} refused={refused} party={party} />;
  return (
    <HereContext.Provider value={here}>
      <AtTable scene={scene} carryOn={carryOn} />
    </HereContext.Provider>
  );
}

function AtTable({ scene, carryOn }: { scene: Scene | undefined; carryOn(): void }) {
  const { table } = useHere();
  const { sound } = usePreferences();
  const atParty = table.kind.key === "party";
  useOwnFace();
  useAskingToJoin();
  useNudgeCue();

  // Fetched before they are needed, since the line may be down by then.
  const staying = table.mine.length > 0 || table.status !== "lobby";
  useEffect(() => void (staying && Playing.preload().then(SheetBody.preload)), [staying]);

  useEffect(() => {
    if (!sound) return;
    addEventListener("click", wakeSound);
    return () => removeEventListener("click", wakeSound);
  }, [sound]);

  return (
    <AtopSheets.Provider value={<Notices inSheet />}>
      <main>{scene ? <Playing scene={scene} carryOn={carryOn} /> : !atParty && <Lobby />}</main>
      <TableSheet scene={scene} />
      <div hidden>{atParty && <FollowParty ended={scene?.beat === "end"} />}</div>
    </AtopSheets.Provider>
  );
}
