import { useEffect, useRef, useState } from "preact/hooks";
import { changeMe, me, useMe } from "../../kit/me";
import { preferences } from "../../kit/preferences";
import type { Line, Table } from "../../protocol";

const NEWS_MS = 6000;
const MOST_MUTED = 24;
const READ = "euchre.read";

/** The devices that this person has muted. Each is known by its key at one table. */
export function mutedDevices(): unknown[] {
  const { muted } = me().settings;
  return Array.isArray(muted) ? muted : [];
}

export function mute(device: Line["device"], muted: boolean): void {
  const others = mutedDevices().filter((each) => each !== device);
  changeMe({ settings: { muted: (muted ? [...others, device] : others).slice(-MOST_MUTED) } });
}

export function isOwn(line: Line, table: Table | undefined): boolean {
  return line.kind !== "notice" && !!table?.mine.some((seat) => table.seats[seat]?.device === line.device);
}

/** Remembers, through a reload, the last line read at the last table. Some in-app browsers refuse storage. */
function lastRead(number?: number): number {
  try {
    if (number) localStorage.setItem(READ, `${location.pathname} ${number}`);
    const [path, read] = localStorage.getItem(READ)?.split(" ") ?? [];
    return path === location.pathname ? Number(read) : 0;
  } catch {
    return 0;
  }
}

/** What this person hears of the talk. The table's own notices are never muted, as they say who holds a seat. */
export function useTalk(table: Table | undefined, all: Line[] | undefined) {
  useMe();
  const [read, setRead] = useState(() => lastRead());
  const isHeard = (line: Line) =>
    line.kind === "notice" || isOwn(line, table) || !(preferences().mute || mutedDevices().includes(line.device));
  const lines = all?.filter(isHeard) ?? [];
  const last = lines[lines.length - 1];
  const newest = all?.[all.length - 1]?.number ?? 0;

  // What was said before this page opened is unread, but it is not news.
  const before = useRef<number>();
  if (all) before.current ??= newest;
  const [stale, setStale] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setStale(last?.number ?? 0), NEWS_MS);
    return () => clearTimeout(timer);
  }, [last?.number]);

  return {
    lines,
    news: last && last.number > Math.max(read, stale, before.current ?? 0) ? last : undefined,
    unread: lines.some((line) => line.kind === "chat" && line.number > read && !isOwn(line, table)),
    markRead() {
      setRead(newest);
      lastRead(newest);
    },
  };
}
