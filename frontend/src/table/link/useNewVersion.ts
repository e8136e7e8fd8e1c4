import { useEffect, useRef, useState } from "preact/hooks";
import type { OpenSheet } from "../context";

const LOOK_MS = 1000;
const STILL_MS = 3000;

type Now = { version?: string; online: boolean; shown?: OpenSheet | null; busy(): boolean; sending(): boolean };

const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];

/** The sheet that could not be drawn before the reload. */
export function sheetToReopen(): OpenSheet | null {
  const { reopen = null, ...rest } = history.state ?? {};
  if (reopen) history.replaceState(rest, "");
  return reopen;
}

function isInUse(): boolean {
  const typed = [...document.querySelectorAll("input")].some(
    (field) => field.type === "text" && !field.readOnly && (field.value || field === document.activeElement),
  );
  return typed || document.querySelector("dialog[open]") !== null;
}

/**
 * Reloads the page when the server has a newer one, at a moment when nothing is lost by it. If a part of this page
 * could not be fetched, because it went with the old version or the line was down, that moment is as soon as possible.
 */
export function useNewVersion(now: Now): void {
  const { version, online } = now;
  const found = version !== undefined;
  const latest = useRef(now);
  latest.current = now;

  // If a reload did not bring the version that the server names, another would not either.
  const unobtainable = useRef<string>();
  if (found) unobtainable.current ??= arrival?.type === "reload" ? version : "";
  const outdated = !!version && ![document.body.dataset.version, unobtainable.current].includes(version);

  const [missing, setMissing] = useState<"yes" | "since offline">();
  useEffect(() => addEventListener("vite:preloadError", () => setMissing("yes")), []);
  useEffect(() => void (missing && found && !online && setMissing("since offline")), [missing, online]);

  const urgent = missing === "since offline" || (outdated && !!missing);
  useEffect(() => {
    if (!online || !(outdated || urgent)) return;
    let touchedAt = Date.now();
    const touched = () => (touchedAt = Date.now());
    const look = () => {
      const { shown, busy, sending } = latest.current;
      if (sending() || (!urgent && (busy() || isInUse() || Date.now() - touchedAt < STILL_MS))) return;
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
