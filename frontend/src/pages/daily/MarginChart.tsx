import { counted, signed } from "../../kit/words";

const LEAST_REACH = 6;

type Props = { margins: [margin: number, players: number][]; mine: number; sharp: number | null };

export function MarginChart({ margins, mine, sharp }: Props) {
  const players = new Map(margins);
  const most = Math.max(...players.values());
  const reach = Math.max(LEAST_REACH, ...[...players.keys(), sharp ?? 0].map(Math.abs));
  const every = reach > 8 ? 4 : 2;
  const told = margins.map(([margin, count]) => `${counted(count, "player")} on ${signed(margin)}`).join(", ");
  return (
    <section class="panel stack">
      <h2>How everyone did</h2>
      <div class="daily-chart" role="img" aria-label={told}>
        {Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach).map((margin) => (
          <div key={margin} title={`${counted(players.get(margin) ?? 0, "player")} on ${signed(margin)}`}>
            {players.has(margin) && (
              <div
                class={`daily-bar ${margin === mine ? "mine" : ""}`}
                style={{ height: `${(100 * (players.get(margin) ?? 0)) / most}%` }}
              >
                {margin === mine && <b>You</b>}
              </div>
            )}
            {margin % every === 0 && <span class="daily-tick">{signed(margin)}</span>}
            {margin === sharp && <span class="daily-sharp">Sharp</span>}
          </div>
        ))}
      </div>
      <p class="muted small">Players by margin. The tallest bar is {counted(most, "player")}.</p>
    </section>
  );
}
