import type { Level, Options, Pace } from "../protocol";
import { changeMe, me, rename, useMe, watchMe } from "./me";

export const FELTS = ["green", "blue", "wine", "slate"] as const;
export const BACKS = ["red", "blue", "gingham", "quilt"] as const;

const DEFAULTS = {
  felt: "green" as (typeof FELTS)[number],
  back: "red" as (typeof BACKS)[number],
  fourColour: false,
  /** Keep the score with sixes and fours, where the game allows. */
  sixesAndFours: false,
  /** Play the last card of a hand without a tap. */
  lastCard: false,
  sound: true,
  /** Hide table talk. */
  mute: false,

  // For new tables.
  level: "normal" as Level,
  pace: "normal" as Pace,
  hints: false,
  /** The goal of Play now: see `preferTarget`. */
  target: 10,
  game: "euchre",
  /** By game, the options that were chosen on the form. */
  options: {} as Record<string, Options>,
};
export type Preferences = typeof DEFAULTS;

/** The person's settings. One of the wrong type, which any program may have stored, gives way to its default. */
export function preferences(): Preferences & { name: string } {
  const kept = Object.entries(me().settings).filter(
    ([key, value]) => value !== null && typeof value === typeof DEFAULTS[key as keyof Preferences],
  );
  return { ...DEFAULTS, ...Object.fromEntries(kept), name: me().name };
}

export function prefer({ name, ...settings }: Partial<Preferences & { name: string }>): void {
  if (name) rename(name).catch(() => {});
  else changeMe({ settings });
}

/** A goal chosen for Euchre holds for Play now and for the form alike. */
export function preferTarget(target: number): void {
  const { options } = preferences();
  prefer({ target, options: { ...options, euchre: { ...options.euchre, target } } });
}

export function usePreferences() {
  useMe();
  return preferences();
}

/** Lays the chosen felt and card back, now and whenever they change. */
export function applyPreferences(): void {
  const lay = () => {
    const { felt, back } = preferences();
    Object.assign(document.documentElement.dataset, { felt, back });
  };
  lay();
  watchMe(lay);
}

const IN_BROWSER = "euchre.preferences";

/** Earlier versions kept the name and settings in the browser. They move to the server, unless it has its own. */
export async function adoptStoredPreferences(): Promise<void> {
  try {
    const stored = localStorage.getItem(IN_BROWSER);
    if (!stored) return;
    const { name, ...settings } = JSON.parse(stored);
    const kept = changeMe({ settings: { ...settings, ...me().settings } });
    if (name?.trim() && !me().name) await rename(name);
    await kept;
    localStorage.removeItem(IN_BROWSER);
  } catch {
    // Some in-app browsers refuse storage, and then there is nothing to move.
  }
}
