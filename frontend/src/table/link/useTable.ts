import { useState } from "preact/hooks";
import { api } from "../../kit/api";
import type { ClientMessage, Line, Table } from "../../protocol";
import { Pacer } from "../pacing/pacer";
import type { Scene } from "../pacing/scenes";
import { Connection } from "./connection";

type Live = {
  table?: Table;
  heardAt: number;
  scene?: Scene;
  lines?: Line[];
  online: boolean;
  /** Why the server dropped or refused the socket, if it said. */
  trouble: string;
  refused: boolean;
  /** The page of the party that has closed this table to us. */
  party?: string;
};

/** Joins a table for the life of the page. `table` is the newest picture and `scene` the one to draw. */
export function useTable(code: string, { screen = false } = {}) {
  const [live, setLive] = useState<Live>({ heardAt: 0, online: false, trouble: "", refused: false });
  const [link] = useState(() => {
    const change = (fields: Partial<Live>) => setLive((before) => ({ ...before, ...fields }));
    const pacer = new Pacer((scene) => change({ scene }));
    const { send, sending } = new Connection<Table, ClientMessage>(`/ws/tables/${code}`, screen, {
      picture(table, fresh) {
        pacer.follow(table, fresh || document.hidden);
        change({ table, heardAt: Date.now(), online: true, trouble: "" });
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
    return { send, sending, carryOn: pacer.carryOn };
  });
  return { ...live, ...link };
}
