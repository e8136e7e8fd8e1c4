import { useState } from "preact/hooks";
import { watchDeals } from "../../fair/watching";
import { api } from "../../kit/api";
import { PLAY_NOW } from "../../kit/going";
import type { ClientMessage, Line, Table } from "../../protocol";
import { Pacer } from "../pacing/pacer";
import type { Scene } from "../pacing/scenes";
import { Connection } from "./connection";
import { Covering } from "./covering";

type Live = {
  table?: Table;
  heardAt: number;
  scene?: Scene;
  lines?: Line[];
  online: boolean;
  covered: boolean;
  /** Why the server dropped or refused the socket, if it said. */
  trouble: string;
  refused: boolean;
  /** The page of the party that has closed this table to us. */
  party?: string;
};

/** So that a link which somebody else wrote cannot start a game that others are gathering for. */
function canStartAlone({ game_number, mine, seats }: Table): boolean {
  return !game_number && mine.length === 1 && seats.filter(Boolean).length === 1;
}

/** Joins a table for the life of the page. `table` is the newest picture and `scene` the one to draw. */
export function useTable(code: string, { screen = false } = {}) {
  const [live, setLive] = useState<Live>({ heardAt: 0, online: false, covered: false, trouble: "", refused: false });
  const [link] = useState(() => {
    const change = (fields: Partial<Live>) => setLive((before) => ({ ...before, ...fields }));
    const pacer = new Pacer((scene) => change({ scene }));
    const show = (table: Table, skip: boolean) => {
      covering.follow(table);
      pacer.follow(table, skip || document.hidden);
      change({ table, heardAt: Date.now(), online: true, trouble: "" });
    };
    const watch = watchDeals((message) => send(message));
    let playNow = !screen && location.hash === PLAY_NOW;
    /** The lobby, which Play now shows only if the game does not start. */
    let unshown: Table | undefined;
    const showUnshown = () => {
      if (unshown) show(unshown, true);
      unshown = undefined;
    };
    const { send, sending } = new Connection<Table, ClientMessage>(`/ws/tables/${code}`, screen, {
      picture(table, fresh) {
        if (!screen) watch(table, fresh, document.hidden && !playNow);
        // The server takes messages in order, so the start need not wait for the cut's answer.
        if (playNow && canStartAlone(table)) {
          unshown = table;
          send({ type: "start", after_game: 0 }).catch(showUnshown);
        }
        if (playNow) history.replaceState(history.state, "", location.pathname);
        playNow = false;
        if (!unshown) return show(table, fresh);
        unshown = table;
        if (table.game_number) showUnshown();
      },
      talk: (lines) => change({ lines }),
      dropped: (trouble) => change({ online: false, trouble }),
      refused(trouble, why) {
        change({ online: false, trouble, refused: true });
        if (why !== "duplicate_closed") return;
        api<{ page?: string }>(`/api/tables/${code}`).then(
          ({ page }) => change({ party: page }),
          () => {},
        );
      },
    });
    const covering = new Covering(send, (covered) => change({ covered }));
    return { send: covering.send, sending, carryOn: pacer.carryOn };
  });
  return { ...live, ...link };
}
