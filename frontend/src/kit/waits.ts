const GROWTH = 1.25;

/** Never the same twice, so that pages which lost the server together do not all come back together. */
export function upTo(ms: number): number {
  return ms * (0.5 + Math.random() / 2);
}

/** The wait before asking again: longer after each failure. */
export function backOff(failures: number, firstMs: number, longestMs: number): number {
  return upTo(Math.min(firstMs * GROWTH ** failures, longestMs));
}
