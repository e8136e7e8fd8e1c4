import { useEffect, useState } from "preact/hooks";

const PAGE_MS = 8000;

/** Pages through a list by itself, in even pages of at most `most`. */
export function usePages<Item>(all: Item[], most: number) {
  const count = Math.max(1, Math.ceil(all.length / most));
  const size = Math.ceil(all.length / count);
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    if (count < 2) return;
    const timer = setInterval(() => setTurns((before) => before + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [count > 1]);
  const page = turns % count;
  return {
    shown: all.slice(page * size, (page + 1) * size),
    size,
    label: count > 1 ? `Page ${page + 1} of ${count}` : "",
  };
}
