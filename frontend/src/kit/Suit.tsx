import styles from "./Card.module.css";
import { usePreferences } from "./preferences";
import { cx } from "./ui";

// Paths in a 100 by 100 box. As text, phones would turn the suits into emoji.
export const SUIT_PATHS: Record<string, string> = {
  C: "M50 2a23 23 0 0 1 17 38.5A23 23 0 1 1 55 72q1 18 13 26H32q12-8 13-26a23 23 0 1 1-12-31.5A23 23 0 0 1 50 2z",
  D: "M50 0q18 28 41 50Q68 72 50 100 32 72 9 50 32 28 50 0z",
  H: "M50 98C38 76 3 56 3 29 3 14 13 4 27 4c11 0 20 8 23 19C53 12 62 4 73 4c14 0 24 10 24 25 0 27-35 47-47 69z",
  S: "M50 0c12 22 45 38 45 60 0 13-9 21-20 21-9 0-16-4-21-11q1 20 14 29H32q13-9 14-29c-5 7-12 11-21 11C14 81 5 73 5 60 5 38 38 22 50 0z",
  N: "M50 4a46 46 0 1 0 .1 0zm0 14a32 32 0 0 1 27 49L33 23a32 32 0 0 1 17-5zM23 33l44 44a32 32 0 0 1-44-44z",
  L: "M35 4h30v46h27L50 98 8 50h27z",
};

const TWO_INKS: Record<string, string> = { D: "red", H: "red", K: "purple", M: "purple" };
const FOUR_INKS: Record<string, string> = { ...TWO_INKS, C: "green", D: "blue" };

/** A suit's color in the chosen deck. Black has no name. */
export function useInk(suit: string): string | undefined {
  return (usePreferences().fourColour ? FOUR_INKS : TWO_INKS)[suit];
}

/** A suit's sign on a white chip, the size of the text around it. Say its name in words beside it. */
export function Suit({ suit, class: extra }: { suit: string; class?: string }) {
  return (
    <svg class={cx(styles.suit, extra)} data-ink={useInk(suit)} viewBox="-28 -28 156 156" aria-hidden="true">
      <circle class={styles.stock} cx="50" cy="50" r="78" />
      <path d={SUIT_PATHS[suit] ?? SUIT_PATHS.N} fill-rule="evenodd" />
    </svg>
  );
}
