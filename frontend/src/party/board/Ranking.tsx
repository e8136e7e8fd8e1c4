import { Face } from "../../kit/Face";
import { Panel } from "../../kit/Panel";
import { useRoom } from "../room";
import { figure } from "../words";
import { BoardName } from "./BoardName";
import styles from "./board.module.css";
import { usePages } from "./usePages";

export function Ranking({ rows, columns = 1 }: { rows: number; columns?: number }) {
  const { party, who } = useRoom();
  const { shown, size, label } = usePages(party.standings, rows * columns);
  // Part-way through a round, a move says only whose score came in first.
  const moves = party.status === "playing" && party.round_over;
  return (
    <Panel as="section" class={styles.ranking} data-part="ranking">
      <h2>
        Standings <small>{label}</small>
      </h2>
      <ol style={{ "--rows": Math.ceil(size / columns) }}>
        {shown.map(({ player, rank, points, moved }) => (
          <li key={player}>
            <b>{rank}</b>
            <Face {...who(player)} />
            <BoardName name={who(player).name} />
            {moves && moved !== 0 && (
              <small data-up={moved > 0 || undefined}>
                {moved > 0 ? "▲" : "▼"}
                {Math.abs(moved)}
              </small>
            )}
            <b>{figure(points)}</b>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
