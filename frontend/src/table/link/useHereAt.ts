import { useEffect, useMemo, useState } from "preact/hooks";
import { plainWords } from "../../kit/api";
import type { Table } from "../../protocol";
import type { Here, OpenSheet } from "../context";
import { seatedAt } from "../game/cast";
import { isShared } from "../seats/standing";
import { useTalk } from "../talk/useTalk";
import { sheetToReopen, useNewVersion } from "./useNewVersion";
import { useTable } from "./useTable";

const REMARK_MS = 7000;

function isBusy(table: Table, covered: boolean): boolean {
  const { status, mine, view } = table;
  const ourTurn = status === "playing" && mine.some((seat) => seat === view?.turn);
  // A reload covers a shared device's hand, and uncovers an only one.
  const coverWouldChange = isShared(table) ? typeof view?.seat === "number" : covered;
  return ourTurn || coverWouldChange;
}

/** Joins a table, and gathers all that its screens share. `here` is undefined until the table has been found. */
export function useHereAt(code: string, { screen = false } = {}) {
  const live = useTable(code, { screen });
  const { table, heardAt, scene, lines, online, covered, trouble, refused, party, send, sending, carryOn } = live;
  const [shown, show] = useState<OpenSheet | null>(sheetToReopen);
  const [remark, setRemark] = useState({ words: "" });
  const talk = useTalk(table, lines);
  const cast = useMemo(() => table && seatedAt(table), [table]);
  useNewVersion({ version: table?.version, online, shown, busy: () => !!table && isBusy(table, covered), sending });

  useEffect(() => {
    const timer = setTimeout(() => remark.words && setRemark({ words: "" }), REMARK_MS);
    return () => clearTimeout(timer);
  }, [remark]);

  const here: Here | undefined =
    table && cast && !refused
      ? {
          ...{ table, heardAt, online, covered, trouble, screen, send, shown, ...talk },
          names: cast.names,
          shorts: cast.shorts,
          rings: cast.members.map(({ ring }) => ring),
          remark: remark.words,
          tell(message) {
            if (remark.words) setRemark({ words: "" });
            send(message).catch((error) => setRemark({ words: plainWords(error) }));
          },
          say: (words) => setRemark({ words }),
          open: (sheet, about) => show(sheet && { sheet, ...about }),
        }
      : undefined;
  return { here, scene, carryOn, trouble, refused, party };
}
