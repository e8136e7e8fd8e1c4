import { useEffect, useState } from "preact/hooks";
import type { Level, Pace } from "./protocol";

const KEY = "euchre.preferences";
const DEFAULTS = {
  name: "",
  level: "normal" as Level,
  target: 10,
  pace: "normal" as Pace,
  sound: true,
  fourColour: false,
  mute: false,
};
export type Preferences = typeof DEFAULTS;

function stored(): Partial<Preferences> {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

let current: Preferences = { ...DEFAULTS, ...stored() };
const watchers = new Set<(now: Preferences) => void>();

export function preferences(): Preferences {
  return current;
}

export function prefer(change: Partial<Preferences>): void {
  current = { ...current, ...change };
  for (const watcher of watchers) watcher(current);
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), ...change }));
  } catch {
    // Some in-app browsers refuse storage. The choice then lasts until the page is closed.
  }
}

export function usePreferences(): Preferences {
  const [, changed] = useState(current);
  useEffect(() => {
    watchers.add(changed);
    return () => watchers.delete(changed);
  }, []);
  return current;
}
