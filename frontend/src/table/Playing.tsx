import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { JokerNames, preloadFigures } from "../kit/Card";
import { Game } from "./game/Game";
import { Notices } from "./notices/Notices";
import type { Scene } from "./pacing/scenes";
import { Result } from "./scores/Result";

type Props = { scene: Scene; carryOn(): void; aside?: ComponentChildren };

/** A game and its result, which an invite does not need to fetch. */
export default function Playing({ scene, carryOn, aside }: Props) {
  useEffect(() => void preloadFigures(), []);
  const shared = { scene, aside, notices: <Notices /> };
  // One list for the whole game, or every card would be drawn again with each view.
  const jokers = useMemo(() => scene.view.jokers, [scene.view.game]);
  return (
    <JokerNames.Provider value={jokers}>
      {scene.beat === "end" ? <Result {...shared} /> : <Game {...shared} carryOn={carryOn} />}
    </JokerNames.Provider>
  );
}
