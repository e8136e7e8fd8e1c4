// What this browser has seen of its latest games, kept out of the server's reach.

import type { OwnCut, SeenDeal } from "../protocol";

/** A hand as it is stored: only the game's secret opens it. */
export type LockedHand = { seat: number; drew: number; locked: string };
export type NotedDeal = Omit<SeenDeal, "hands"> & { seq: number; hands: LockedHand[] };

export type Notes = {
  seal: string | null;
  /** The first `held` stand for this device's seats. The rest are kept, so that the server cannot ask for fresh ones. */
  cuts: (OwnCut & { label: string | null })[];
  held: number;
  /** How many people were seated when last seen before the game. */
  people: number | null;
  seats: number | null;
  bots: number[] | null;
  deals: NotedDeal[];
};

const PREFIX = "deals ";
const GAMES_KEPT = 40;

/** For a browser that stores nothing, or is full. */
const unstored = new Map<string, string>();

function textAt(key: string): string | null {
  try {
    return unstored.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

function storedKeys(): string[] {
  return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
}

function store(key: string, text: string): void {
  try {
    const isNew = localStorage.getItem(key) === null;
    localStorage.setItem(key, text);
    unstored.delete(key);
    if (!isNew) return;
    const age = (each: string) => Number.parseInt(textAt(each) ?? "", 10);
    const keys = storedKeys().filter((each) => each !== key);
    for (const old of keys.sort((one, other) => age(other) - age(one)).slice(GAMES_KEPT - 1))
      localStorage.removeItem(old);
  } catch {
    unstored.set(key, text);
  }
}

/** The notes name the tables that this browser has been at. */
export function forgetNotes(): void {
  try {
    for (const key of storedKeys()) localStorage.removeItem(key);
  } catch {
    // Nothing was stored.
  }
}

function blankNotes(): Notes {
  return { seal: null, cuts: [], held: 0, people: null, seats: null, bots: null, deals: [] };
}

/** A stored line is the time of writing, a space and the notes. */
export function notesOf(code: string, game: number): Notes {
  const text = textAt(`${PREFIX}${code} ${game}`) ?? "";
  try {
    return { ...blankNotes(), ...JSON.parse(text.slice(text.indexOf(" "))) };
  } catch {
    return blankNotes();
  }
}

/** Reads afresh each time, as another tab may be at the same table. */
export function note(code: string, game: number, change: (notes: Notes) => void): Notes {
  const notes = notesOf(code, game);
  const before = JSON.stringify(notes);
  change(notes);
  const after = JSON.stringify(notes);
  if (after !== before) store(`${PREFIX}${code} ${game}`, `${Date.now()} ${after}`);
  return notes;
}
