import { Face } from "../../kit/Face";
import { useMe } from "../../kit/me";
import { Panel } from "../../kit/Panel";
import { cx, ui } from "../../kit/ui";
import { counted, signed } from "../../kit/words";
import styles from "./MarginChart.module.css";

const LEAST_REACH = 6;

type Props = { margins: [margin: number, players: number][]; mine: number; sharp: number | null };

export function MarginChart({ margins, mine, sharp }: Props) {
  const { name, face } = useMe();
  const players = new Map(margins);
  const most = Math.max(...players.values());
  const reach = Math.max(LEAST_REACH, ...[...players.keys(), sharp ?? 0].map(Math.abs));
  const every = reach > LEAST_REACH ? 4 : 3;
  const toldOf = (margin: number) => `${counted(players.get(margin) ?? 0, "player")} scored ${signed(margin)}`;
  return (
    <Panel as="section">
      <h2>How everyone did</h2>
      <div class={styles.chart} role="img" aria-label={[...players.keys()].map(toldOf).join(", ")} data-part="chart">
        {Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach).map((margin) => (
          <div key={margin} title={toldOf(margin)} data-margin={margin}>
            {players.has(margin) && (
              <div
                class={styles.bar}
                data-mine={margin === mine || undefined}
                style={{ height: `${(100 * (players.get(margin) ?? 0)) / most}%` }}
              >
                {margin === mine && <Face name={name} face={face} ring="var(--gold)" class={styles.you} />}
              </div>
            )}
            {margin % every === 0 && <span class={styles.tick}>{signed(margin)}</span>}
            {margin === sharp && <span class={styles.sharp}>Sharp</span>}
          </div>
        ))}
      </div>
      <p class={cx(ui.muted, ui.small)}>
        Players by score, with your face over yours. The tallest bar is {counted(most, "player")}.
      </p>
    </Panel>
  );
}
