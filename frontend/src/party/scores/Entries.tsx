import type { PartyTable } from "../../protocol";
import { Names } from "../Names";
import { useRoom } from "../room";
import { otherSide, pairAt, sideOf } from "../words";
import styles from "./scores.module.css";

/** What each player has said that the score is, a column each. Whatever differs is marked. */
export function Entries({ table }: { table: PartyTable }) {
  const { party } = useRoom();
  const first = sideOf(table, party.me);
  const entries = [first, otherSide(first)].flatMap((side) =>
    table.entries.filter(({ player }) => sideOf(table, player) === side),
  );
  const points = [first, otherSide(first)].map((side) => ({
    key: `side ${side}`,
    label: <Names of={pairAt(table, side)} you />,
    said: entries.map((entry) => entry.points[side]),
  }));
  const loners = table.seats.map((player, seat) => ({
    key: `seat ${seat}`,
    label: (
      <>
        Loners: <Names of={[player]} you />
      </>
    ),
    said: entries.map((entry) => entry.loners[seat]),
  }));
  return (
    <table class={styles.entries} data-part="entries" style={{ "--columns": Math.max(2, entries.length) }}>
      <thead>
        <tr>
          <td />
          {entries.map(({ player }) => (
            <th key={player} scope="col">
              <Names of={[player]} you /> {player === party.me ? "say" : "says"}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...points, ...loners.filter(({ said }) => said.some(Boolean))].map(({ key, label, said }) => (
          <tr key={key}>
            <th scope="row">{label}</th>
            {said.map((value, place) => (
              <td key={place}>{new Set(said).size > 1 ? <mark>{value}</mark> : value}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
