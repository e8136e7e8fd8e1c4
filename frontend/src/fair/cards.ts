/** A card that is there twice must be taken twice. */
export function without(cards: string[], gone: string[]): string[] {
  const left = [...cards];
  for (const card of gone) if (left.includes(card)) left.splice(left.indexOf(card), 1);
  return left;
}
