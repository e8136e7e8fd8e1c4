import { Face, Name } from "../../kit/Face";
import { cx, ui } from "../../kit/ui";
import { useRoom } from "../room";
import { figure } from "../words";
import styles from "./results.module.css";

export function Standings() {
  const { party, who } = useRoom();
  const loners = party.standings.some((line) => line.loners);
  return (
    <table class={styles.standings} data-part="standings">
      <thead>
        <tr>
          <th scope="col">
            <span class={ui.unseen}>Place</span>
          </th>
          <th scope="col">Player</th>
          {loners && <th scope="col">Loners</th>}
          <th scope="col">{party.settings.duplicate ? "Match\u00adpoints" : "Points"}</th>
        </tr>
      </thead>
      <tbody>
        {party.standings.map((line) => (
          <tr key={line.player} aria-current={line.player === party.me || undefined}>
            <td>{line.rank}</td>
            <th scope="row">
              <span>
                <Face {...who(line.player)} />
                <span>
                  <Name name={who(line.player).name} />
                  {who(line.player).left && <span class={cx(ui.muted, ui.small)}> (left)</span>}
                </span>
              </span>
            </th>
            {loners && <td>{line.loners || ""}</td>}
            <td>{figure(line.points)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
