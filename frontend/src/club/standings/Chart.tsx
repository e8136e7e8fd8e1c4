import { useState } from "preact/hooks";
import { dayName } from "../../kit/days";
import { Name } from "../../kit/Face";
import { Pick } from "../../kit/fields";
import { ui } from "../../kit/ui";
import { counted, listed } from "../../kit/words";
import type { ChartLine, ClubStanding, SeasonChart } from "../../protocol";
import styles from "./Chart.module.css";
import { dateOf } from "./season";

const START = { ratings: 1000, wins: 0 };
type Measure = keyof typeof START;
const MEASURES = [
  { value: "ratings", label: "Rating" },
  { value: "wins", label: "Wins" },
] as const;

/** Round numbers, at most six, from below the lowest value to above the highest. */
function ticksFor(values: number[]): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const least = Math.max(1, (high - low) / 4);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((each) => each * power >= least) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.max(2, Math.ceil(high / step) - first + 1) }, (_, at) => (first + at) * step);
}

/** A line for each member, game by game through the club's season. */
export function Chart({ chart, standings }: { chart: SeasonChart; standings: ClubStanding[] }) {
  const [picked, pick] = useState<Measure>("ratings");
  const [singled, single] = useState<number>();
  const isRated = (line: ChartLine) => line.ratings.some((rating) => rating !== null);
  const anyRated = chart.lines.some(isRated);
  const measure = anyRated ? picked : "wins";
  const lines = chart.lines
    .map((line, place) => ({
      ...line,
      color: { "--color": `var(--side-${place})` },
      name: standings.find((each) => each.member === line.member)?.name ?? "",
      values: [START[measure], ...line[measure].map((value) => value ?? START[measure])],
      faint: (singled !== undefined && singled !== line.member) || undefined,
    }))
    .filter((line) => measure === "wins" || isRated(line));
  if (!lines.length) return null;

  const games = [0, ...chart.games];
  const ticks = ticksFor(lines.flatMap((line) => line.values));
  const [low, high, played] = [ticks[0] ?? 0, ticks.at(-1) ?? 1, games.at(-1) || 1];
  const x = (at: number) => (100 * (games[at] ?? 0)) / played;
  const y = (value = 0) => (100 * (high - value)) / (high - low);
  const [first, last] = [chart.first_at, chart.last_at].map((at) => dayName(dateOf(at)));
  const ends = lines.map(({ name, values }) => `${name} reached ${values.at(-1)}`);
  return (
    <figure class={ui.stack} data-part="season-chart">
      {anyRated && <Pick label="Show" choices={MEASURES} value={measure} onChange={pick} />}
      <div class={styles.chart} role="img" aria-label={`Over ${counted(played, "game")}, ${listed(ends)}.`}>
        <div class={styles.ticks}>
          {ticks.map((tick) => (
            <span key={tick}>{tick}</span>
          ))}
        </div>
        <div class={styles.plot}>
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            {ticks.map((tick) => (
              <path key={tick} d={`M0 ${y(tick)}H100`} data-start={tick === START[measure] || undefined} />
            ))}
            {lines.map(({ member, values, color, faint }) => (
              <polyline
                key={member}
                points={values.map((value, at) => `${x(at)},${y(value)}`).join(" ")}
                style={color}
                data-faint={faint}
              />
            ))}
          </svg>
          {lines.map(({ member, values, color, faint }) => (
            <i key={member} style={{ ...color, top: `${y(values.at(-1))}%` }} data-faint={faint} />
          ))}
        </div>
        <div class={styles.days}>
          <span>{first}</span> <span>{first === last ? counted(played, "game") : last}</span>
        </div>
      </div>
      {chart.lines.length > 1 && (
        <figcaption class={styles.key}>
          {lines.map(({ member, name, values, color }) => (
            <button
              key={member}
              type="button"
              style={color}
              aria-pressed={singled === member}
              onClick={() => single(singled === member ? undefined : member)}
            >
              <b>
                <Name name={name} />
              </b>{" "}
              <span>{values.at(-1)}</span>
            </button>
          ))}
        </figcaption>
      )}
    </figure>
  );
}
