import { useEffect, useState } from "preact/hooks";
import type { Me } from "../protocol";
import { type ApiError, api } from "./api";

type Change = Partial<Pick<Me, "name" | "face" | "settings">>;

const RETRY_MS = 5000;
const STRANGER: Me = { name: "", face: null, settings: {}, companions: [], browsers: [], offer_recovery: false };

// It is null while the server cannot reach its database.
let current: Me = JSON.parse(document.getElementById("me")?.textContent ?? "null") ?? STRANGER;
let saving: Promise<unknown> = Promise.resolve();
const watchers = new Set<(now: Me) => void>();

/** The person at this browser, as the server keeps them. It came with the page. */
export function me(): Me {
  return current;
}

export function watchMe(watcher: (now: Me) => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

export function useMe(): Me {
  const [, changed] = useState(current);
  useEffect(() => {
    changed(current);
    return watchMe(changed);
  }, []);
  return current;
}

function show(change: Change) {
  current = { ...current, ...change, settings: { ...current.settings, ...change.settings } };
  for (const watcher of watchers) watcher(current);
}

/** One at a time, so that the last choice made is the last to arrive. */
function send(body: () => Change): Promise<Me> {
  const sent = saving.then(() => api<Me>("/api/me", body()));
  saving = sent.catch(() => {});
  return sent;
}

/** Takes effect once the server agrees, since it may refuse a name or tidy it. */
export async function rename(name: string): Promise<void> {
  show({ name: (await send(() => ({ name }))).name });
}

let unsaved: Change = {};

/** Takes effect at once, and is sent until it arrives. */
export function changeMe(change: Omit<Change, "name">): Promise<void> {
  show(change);
  unsaved = { ...unsaved, ...change, settings: { ...unsaved.settings, ...change.settings } };
  const batch = unsaved;
  return new Promise((arrived) => {
    const attempt = () =>
      send(() => unsaved).then(
        () => {
          if (unsaved === batch) unsaved = {};
          arrived();
        },
        (error: ApiError) => {
          if (error.mayPass && unsaved === batch) setTimeout(attempt, RETRY_MS);
        },
      );
    attempt();
  });
}

/** Settles when every change so far has been tried. The next page is drawn from what the server then has. */
export function meSaved(): Promise<unknown> {
  return saving;
}
