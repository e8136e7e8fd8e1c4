import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { plainWords } from "../../kit/api";
import { preloadFigures } from "../../kit/Card";
import { playerName } from "../../kit/going";
import { me } from "../../kit/me";
import { preferences, usePreferences } from "../../kit/preferences";
import { wakeSound } from "../../kit/sounds";
import { withNames } from "../../kit/words";
import type { Table } from "../../protocol";
import { type Here, HereContext } from "../context";
import { seatedAt } from "../game/cast";
import { Game } from "../game/Game";
import { Pacer } from "../pacing/pacer";
import type { Scene } from "../pacing/scenes";

export type Showing = {
  scene: Scene;
  /** The cards have caught up with `table`. */
  settled: boolean;
  /** Why the last tap was not played, or "". */
  objection: string;
};

type Props = {
  /** From `tables.staging`. Each has a new `seq`: its events are played out, and with none it is laid afresh. */
  table: Table;
  /** Rejecting with an `ApiError` gives the card back, and its message is the `objection`. */
  onAct(action: string): Promise<unknown>;
  /** With this a scored hand is summed up, and this is its "Next hand". */
  onNextHand?(): void;
  /** Whether to offer the trumps in order. */
  help?: boolean;
  bar(showing: Showing): ComponentChildren;
  /** Words, in a strip of their own above the felt. */
  talk(showing: Showing): ComponentChildren;
  /** Above the hand, in place of the prompt. */
  buttons?(showing: Showing): ComponentChildren;
};

/** Why a card is not allowed is said for this long, so that a stray tap does not take the question away for good. */
const REFUSAL_MS = 9000;

const nothing = () => {};
const NO_COMPANY = {
  ...{
    heardAt: 0,
    online: true,
    covered: false,
    trouble: "",
    screen: false,
    lines: [],
    news: undefined,
    unread: false,
  },
  ...{ remark: "", shown: null, markRead: nothing, tell: nothing, say: nothing, open: nothing },
};

/** The message is the same for everyone. Their own name, face and pace are added here. */
function withReader(table: Table): Table {
  const seats = table.seats.map((seat) =>
    !seat || seat.bot ? seat : { ...seat, label: playerName(), face: me().face },
  );
  return { ...table, seats, settings: { ...table.settings, pace: preferences().pace } };
}

/** A set position at the real table, with no socket and no stored table behind it. */
export function Staged({ table: sent, onAct, onNextHand, help = false, bar, talk, buttons }: Props) {
  const table = useMemo(() => withReader(sent), [sent]);
  const [scene, show] = useState<Scene>();
  const [pacer] = useState(() => new Pacer(show));
  const [objected, setObjected] = useState<{ at: Table; why: string; passing: boolean }>();
  const cast = useMemo(() => seatedAt(table), [table]);
  const { sound } = usePreferences();
  useLayoutEffect(() => pacer.follow(table, false), [table]);
  useEffect(() => void preloadFigures(), []);
  useEffect(() => {
    if (!sound) return;
    addEventListener("click", wakeSound);
    return () => removeEventListener("click", wakeSound);
  }, [sound]);
  useEffect(() => {
    if (!objected?.passing) return;
    const timer = setTimeout(() => setObjected(undefined), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [objected]);
  if (!scene) return null;

  const refuse = (why: string, passing = true) => setObjected({ at: table, why: withNames(why, cast.shorts), passing });
  const here: Here = {
    ...NO_COMPANY,
    ...{ table, names: cast.names, shorts: cast.shorts, rings: cast.members.map(({ ring }) => ring) },
    async send(message) {
      try {
        if (message.type === "act") await onAct(message.action);
        return { type: "ok", id: "" };
      } catch (error) {
        refuse(plainWords(error), false);
        throw error;
      }
    },
  };
  const showing = {
    scene,
    settled: scene.beat === "summary" ? scene.past === table : scene.view === table.view,
    objection: objected?.at === table ? objected.why : "",
  };
  return (
    <HereContext.Provider value={here}>
      <Game
        scene={scene.summary && !onNextHand ? { ...scene, summary: undefined } : scene}
        carryOn={onNextHand ?? nothing}
        notices={talk(showing)}
        staging={{ bar: bar(showing), buttons: buttons?.(showing), help, refuse }}
      />
    </HereContext.Provider>
  );
}
