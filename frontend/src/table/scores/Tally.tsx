import { useHere } from "../context";

export function Tally() {
  const { tally } = useHere().table;
  if (!tally.length) return null;
  return (
    <section class="panel stack" aria-labelledby="tally">
      <h2 id="tally">Games won at this table</h2>
      <table class="score-table">
        <tbody>
          {tally.map(({ name, wins, games }) => (
            <tr key={name}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              <td>
                <b>{wins}</b> of {games}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
