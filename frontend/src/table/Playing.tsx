import { useEffect } from "preact/hooks";
import { preloadFigures } from "../kit/Card";
import { Game } from "./game/Game";
import { Notices } from "./notices/Notices";
import type { Scene } from "./pacing/scenes";
import { Result } from "./scores/Result";

/** A game and its result, which an invite does not need to fetch. */
export default function Playing({ scene, carryOn }: { scene: Scene; carryOn(): void }) {
  useEffect(() => void preloadFigures(), []);
  const notices = <Notices />;
  return scene.beat === "end" ? <Result {...{ scene, notices }} /> : <Game {...{ scene, carryOn, notices }} />;
}
