import { useEffect } from "preact/hooks";
import type { PageProps } from "../../kit/route";
import { wakeSound } from "../../kit/sounds";
import { HereContext } from "../context";
import { useWakeLock } from "../device";
import { Finding } from "../link/Finding";
import { useHereAt } from "../link/useHereAt";
import Playing from "../Playing";
import { Gathering } from "./Gathering";
import { ScanToJoin } from "./ScanToJoin";

/** The watcher's view for a TV, or a tablet in the middle of a real table. It has nothing to tap. */
export default function ScreenPage({ params: [code = ""] }: PageProps) {
  const { here, scene, carryOn, trouble, refused } = useHereAt(code, { screen: true });
  useWakeLock(true);
  useEffect(() => addEventListener("click", wakeSound), []);
  if (!here) return <Finding trouble={trouble} refused={refused} />;
  return (
    <HereContext.Provider value={here}>
      <main>{scene ? <Playing scene={scene} carryOn={carryOn} aside={<ScanToJoin />} /> : <Gathering />}</main>
    </HereContext.Provider>
  );
}
