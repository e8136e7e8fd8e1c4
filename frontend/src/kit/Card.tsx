import figures from "virtual:courts";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import styles from "./Card.module.css";
import { SUIT_PATHS, useInk } from "./Suit";
import { steady } from "./steady";
import { cx } from "./ui";
import { cardName, JOKERS } from "./words";

// Strokes in a box 28 wide and 43 high. With the pen's width a rank is half as high as the card is wide.
const RANK_PATHS: Record<string, string> = {
  2: "M2 11a12 11.5 0 0 1 24 1c0 12-20 18-25 31h26",
  3: "M2 5C9-4 25-1 25 10c0 7-6 10-12 10 8 0 14 4 14 11 0 13-19 16-26 6",
  4: "M21 43V0h-2L0 30h29",
  6: "M24 3C14-4 1 2 1 23v7a13 13 0 0 0 26 0v-1a13 12.5 0 0 0-26 0",
  7: "M1 6V0h26v2C18 14 12 28 11 43",
  8: "M14 20a11 10 0 1 1 .1 0 13 11.5 0 1 1-.1 0",
  9: "M4 40c10 7 23 1 23-20v-7a13 13 0 0 0-26 0v1a13 12.5 0 0 0 26 0",
  T: "M-1 5l5-5v43M16 11a10 11 0 0 1 20 0v21a10 11 0 0 1-20 0z",
  J: "M13 0h16M22 0v32a10.5 11 0 0 1-21 0v-2",
  Q: "M1 13a13 13 0 0 1 26 0v16a13 13 0 0 1-26 0zM15 30l15 15",
  K: "M2 0v43M27 0 3 26M12 18l16 25",
  A: "M0 43 14 0h1l14 43M5 31h19",
};
const FIGURE = { width: 59, height: 76 };
const STAR = "m50 2 13 33 35 2-27 23 9 35-30-19-30 19 9-35L2 37l35-2z";
const JESTER_CAP = "M22 78Q20 50 4 44q24-10 35 12 0-26 11-42 11 16 11 42 11-22 35-12-16 6-18 34zM22 83h56v9H22z";
// Jokers that have names, best first: the strokes of an initial, and a figure in a box of 100.
const NAMED_JOKERS = [
  {
    initial: "M2 0v43M26 0v43M2 21h24",
    figure:
      "M26 98c0-20 14-28 22-42-7 3-13 4-18 7-3 5-9 9-14 5-7 0-12-6-10-12 6-11 11-20 16-29 3-5 7-8 11-10L32 2l12 11 6-11 5 13c27 5 40 34 38 83zM30 31a3.5 3.5 0 1 0 .1 0z",
  },
  {
    initial: "M0 43V0l16 28L32 0v43",
    figure:
      "M35 30C16 32 0 22 2 2c7 14 18 16 33 16 9-4 21-4 30 0 15 0 26-2 33-16 2 20-14 30-29 29l1 4c8-2 16 0 22 6-6 7-14 8-22 6-1 12-6 21-6 30 7 12 1 21-14 21s-21-9-14-21c0-9-5-18-6-30-8 2-16 1-22-6 6-6 14-8 22-6l1-4zM40 42a3.5 3.5 0 1 0 .1 0zM60 42a3.5 3.5 0 1 0 .1 0zM44 83a3 3 0 1 0 .1 0zM56 83a3 3 0 1 0 .1 0z",
  },
];

/** The names that the game on show has for its jokers. With none, a joker is the Benny. */
export const JokerNames = createContext<string[]>([]);

type Props = { card: string; class?: string };

/** A card's face, as wide as the CSS variable `--card`. */
export const Card = steady(({ card, class: extra }: Props) => {
  const ink = useInk(card.charAt(1));
  const names = useContext(JokerNames);
  const joker = JOKERS.indexOf(card);
  return (
    <svg
      class={cx(styles.card, extra)}
      data-ink={ink}
      viewBox="0 0 100 140"
      role="img"
      aria-label={cardName(card, names)}
      data-card={card}
    >
      <rect class={styles.stock} width="100" height="140" rx="9" />
      {joker < 0 ? <Face card={card} /> : names[joker] ? <NamedJoker {...NAMED_JOKERS[joker]} /> : <Joker />}
    </svg>
  );
});

function Face({ card }: { card: string }) {
  const pip = SUIT_PATHS[card.charAt(1)];
  const figure = figures[card];
  return (
    <>
      {figure ? (
        <image href={figure} x="39" y="61" {...FIGURE} />
      ) : (
        <path d={pip} transform="translate(43 82) scale(.5)" />
      )}
      <path class={styles.rank} d={RANK_PATHS[card.charAt(0)]} transform="translate(11 11)" />
      <path d={pip} transform="translate(5 64) scale(.34)" />
    </>
  );
}

function Joker() {
  return (
    <>
      <path d={STAR} transform="translate(5 5) scale(.52)" />
      <g transform="translate(20 58) scale(.74)">
        <path d={JESTER_CAP} />
        <path class={styles.bells} d="M4 44h0M50 12h0M96 44h0" />
      </g>
    </>
  );
}

function NamedJoker({ initial, figure }: { initial?: string; figure?: string }) {
  return (
    <>
      <path class={styles.rank} d={initial} transform="translate(11 11)" />
      <path d={STAR} transform="translate(5 64) scale(.34)" />
      <path d={figure} fill-rule="evenodd" transform="translate(38 76) scale(.58)" />
    </>
  );
}

export function CardBack({ class: extra }: { class?: string }) {
  return <span class={cx(styles.card, styles.back, extra)} />;
}

/** A browser forgets a drawing that nothing holds, and would read it all again as its card flies in. */
const held: HTMLImageElement[] = [];

/** Fetches the court figures and lays each out, ahead of need. Call it once the page is usable. */
export function preloadFigures(): void {
  if (held.length) return;
  const scrap = Object.assign(document.createElement("canvas"), FIGURE).getContext("2d");
  for (const url of Object.values(figures)) {
    const image = new Image();
    image.onload = () => scrap?.drawImage(image, 0, 0);
    image.src = url;
    held.push(image);
  }
}
