import { useState } from "preact/hooks";
import type { Line, Table } from "../../kit/protocol";
import { Pacer } from "../pacing/pacer";
import type { Scene } from "../pacing/scenes";
import { Connection } from "./connection";

type Live = {
  table?: Table;
  scene?: Scene;
  lines?: Line[];
  online: boolean;
  /** Why the server dropped or refused the socket, if it said. */
  trouble: string;
  refused: boolean;
};

/**
 * The server takes any reconnect for a player's return, and ends their stand-in. This gives the seats to hand back to
 * the bot, when the page lay open all along and only the line came back.
 */
function watchSteppingOut(): (table: Table, fresh: boolean) => number[] {
  let seats: number[] = [];
  document.addEventListener("visibilitychange", () => (seats = []));
  return (table, fresh) => {
    const before = seats;
    seats = document.hidden ? [] : table.mine.filter((seat) => table.seats[seat]?.stand_in);
    return fresh ? before.filter((seat) => !seats.includes(seat)) : [];
  };
}

/** Joins a table for the life of the page. `table` is the newest picture and `scene` the one to draw. */
export function useTable(code: string) {
  const [live, setLive] = useState<Live>({ online: false, trouble: "", refused: false });
  const [link] = useState(() => {
    const change = (fields: Partial<Live>) => setLive((before) => ({ ...before, ...fields }));
    const pacer = new Pacer((scene) => change({ scene }));
    const steppedOut = watchSteppingOut();
    const connection = new Connection(code, {
      table(table, fresh) {
        for (const seat of steppedOut(table, fresh)) connection.send({ type: "stand_in", seat }).catch(() => {});
        pacer.follow(table, fresh || document.hidden);
        change({ table, online: true, trouble: "" });
      },
      talk: (lines) => change({ lines }),
      dropped: (trouble) => change({ online: false, trouble }),
      refused: (trouble) => change({ online: false, trouble, refused: true }),
    });
    return { send: connection.send, carryOn: pacer.carryOn };
  });
  return { ...live, ...link };
}
