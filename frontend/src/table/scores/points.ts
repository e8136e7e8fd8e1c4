/** A score, with a true minus sign. */
export function points(score = 0): string {
  return String(score).replace("-", "−");
}
