import { SUIT_PATHS } from "../../kit/Suit";

export const MOST_PIPS = 10;

const [WIDTH, HEIGHT] = [26, 36];
// How the top card lies so that this many of the six's pips show: across, down and turned.
// biome-ignore format: one score a cell
const COVERS = [[0, 0, 0], [8, 8, 45], [0, 12, 0], [13, 0, 0], [0, 23, 0], [19, 28, 45], [22, 2, 8]];

function Pips({ count, suit }: { count: number; suit: string }) {
  const rows = count === 6 ? [3, 14, 25] : [4, 24];
  const places = rows.flatMap((y) => [3.5, 14.5].map((x) => `${x} ${y}`));
  return (
    <>
      <rect width={WIDTH} height={HEIGHT} rx="3" fill="var(--white)" stroke="#0006" stroke-width=".6" />
      {places.map((place) => (
        <path
          key={place}
          d={SUIT_PATHS[suit]}
          transform={`translate(${place}) scale(.08)`}
          fill={suit === "H" ? "#c8102e" : "#17171c"}
        />
      ))}
    </>
  );
}

/** The score as it is kept at a real table: one card slides off the other, and the pips that show are the points. */
export function SixAndFour({ score, suit, class: extra }: { score: number; suit: string; class?: string }) {
  const shown = Math.min(MOST_PIPS, Math.max(0, score));
  // From seven the four is face up, and adds its own pips to those that it uncovers.
  const faceUp = shown > 6;
  const [x, y, turn] = COVERS[faceUp ? shown - 4 : shown] as number[];
  return (
    <svg class={extra} viewBox="-1 -1 54 62" aria-hidden="true" data-part="six-and-four">
      <Pips count={6} suit={suit} />
      <g transform={`translate(${x} ${y}) rotate(${turn} ${WIDTH / 2} ${HEIGHT / 2})`}>
        {faceUp ? (
          <Pips count={4} suit={suit} />
        ) : (
          <rect
            x="1"
            y="1"
            width={WIDTH - 2}
            height={HEIGHT - 2}
            rx="2"
            fill="var(--back-color)"
            stroke="var(--white)"
            stroke-width="2"
          />
        )}
      </g>
    </svg>
  );
}
