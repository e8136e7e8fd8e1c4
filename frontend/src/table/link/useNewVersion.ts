import { useEffect, useRef, useState } from "preact/hooks";
import type { Table } from "../../protocol";
import type { OpenSheet } from "../context";

const LOOK_MS = 1000;
const STILL_MS = 3000;

type Now = { table?: Table; online: boolean; shown: OpenSheet | null; sending(): boolean };

const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];

/** The sheet that could not be drawn before the reload. */
export function sheetToReopen(): OpenSheet | null {
  const { reopen = null, ...rest } = history.state ?? {};
  if (reopen) history.replaceState(rest, "");
  return reopen;
}

function isBusy({ status, mine, view }: Table): boolean {
  const ourTurn = status === "playing" && mine.some((seat) => seat === view?.turn);
  const uncovered = mine.length > 1 && typeof view?.seat === "number";
  const typed = [...document.querySelectorAll("input")].some(
    (field) => field.type === "text" && !field.readOnly && (field.value || field === document.activeElement),
  );
  return ourTurn || uncovered || typed || document.querySelector("dialog[open]") !== null;
}

/**
 * Reloads the page when the server has a newer one, at a moment when nothing is lost by it. If a part of this page
 * could not be fetched, because it went with the old version or the line was down, that moment is as soon as possible.
 */
export function useNewVersion(now: Now): void {
  const { table, online } = now;
  const latest = useRef(now);
  latest.current = now;

  // If a reload did not bring the version that the table names, another would not either.
  const unobtainable = useRef<string>();
  if (table) unobtainable.current ??= arrival?.type === "reload" ? table.version : "";
  const outdated = !!table?.version && ![document.body.dataset.version, unobtainable.current].includes(table.version);

  const [missing, setMissing] = useState<"yes" | "since offline">();
  useEffect(() => addEventListener("vite:preloadError", () => setMissing("yes")), []);
  useEffect(() => void (missing && table && !online && setMissing("since offline")), [missing, online]);

  const urgent = missing === "since offline" || (outdated && !!missing);
  useEffect(() => {
    if (!online || !(outdated || urgent)) return;
    let touchedAt = Date.now();
    const touched = () => (touchedAt = Date.now());
    const look = () => {
      const { table, shown, sending } = latest.current;
      if (!table || sending() || (!urgent && (isBusy(table) || Date.now() - touchedAt < STILL_MS))) return;
      clearInterval(timer);
      history.replaceState({ ...history.state, reopen: shown }, "");
      location.reload();
    };
    const timer = setInterval(look, LOOK_MS);
    addEventListener("pointerdown", touched);
    look();
    return () => {
      clearInterval(timer);
      removeEventListener("pointerdown", touched);
    };
  }, [online, outdated, urgent]);
}
