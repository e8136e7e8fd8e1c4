// What goes on paper, in black on white. Each begins a new page.

import { Name } from "../../kit/Face";
import { Names } from "../Names";
import { upTo } from "../new/fields";
import { useRoom } from "../room";
import { Scan } from "../Scan";
import { byName, figure, pairAt, SIDES, sideOf, stageOf, tableOf, termsOf } from "../words";
import styles from "./print.module.css";

/** Past this many hands, a slip has room only for a tally. */
const MOST_BOXES = 12;

function Heading({ children }: { children: string }) {
  return (
    <header class={styles.heading}>
      <h2>{children}</h2>
      <Name name={useRoom().party.settings.name} />
    </header>
  );
}

export function Seating() {
  const { party } = useRoom();
  return (
    <>
      <Heading>{stageOf(party)}</Heading>
      <table class={styles.lines} data-even data-large={party.tables.length <= 10 || undefined}>
        <thead>
          <tr>
            <th scope="col">Table</th>
            <th scope="col">Partners</th>
            <th scope="col">Against</th>
          </tr>
        </thead>
        <tbody>
          {party.tables.map((table) => (
            <tr key={table.number}>
              <th scope="row">{table.number}</th>
              {SIDES.map((side) => (
                <td key={side}>
                  <Names of={pairAt(table, side)} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {party.settings.cards === "real" && <p class={styles.byes}>The first name at each table deals first.</p>}
      {party.byes.length > 0 && (
        <p class={styles.byes}>
          <b>Sitting out:</b> <Names of={party.byes} />
        </p>
      )}
    </>
  );
}

export function ByName() {
  const { party } = useRoom();
  const { players, tables, byes, round } = party;
  return (
    <>
      <Heading>{`Find your table for round ${round}`}</Heading>
      <ul class={styles.index}>
        {byName(players).map(({ id, name }) => {
          const table = tableOf(tables, id);
          if (!table && !byes.includes(id)) return null;
          return (
            <li key={id}>
              <span>
                <Name name={name} />{" "}
                {table && (
                  <small>
                    with <Names of={pairAt(table, sideOf(table, id)).filter((other) => other !== id)} />
                  </small>
                )}
              </span>
              <b>{table?.number ?? "Sits out"}</b>
            </li>
          );
        })}
      </ul>
    </>
  );
}

export function Slips() {
  const { tables, round, settings } = useRoom().party;
  const boxes = settings.hands <= MOST_BOXES ? upTo(settings.hands).map(String) : ["Points, hand by hand"];
  return (
    <>
      {tables.map((table) => (
        <div key={table.number} class={styles.slip} data-part="slip">
          <Heading>{`Round ${round}, table ${table.number}`}</Heading>
          <table>
            <thead>
              <tr>
                <th scope="col">
                  <Names of={[table.seats[0]]} /> deals first
                </th>
                {[...boxes, "Total"].map((label) => (
                  <th key={label} scope="col">
                    {label}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {SIDES.map((side) => (
                <tr key={side}>
                  <th scope="row">
                    <Names of={pairAt(table, side)} />
                  </th>
                  {[...boxes, "Total"].map((label) => (
                    <td key={label} />
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
          <p>
            <span>Loners made by</span> <span>Both sides’ initials</span>
          </p>
        </div>
      ))}
    </>
  );
}

export function Results() {
  const { party, who } = useRoom();
  const { status, round, round_over, settings } = party;
  const when = round_over ? `after round ${round}` : `during round ${round}`;
  return (
    <>
      <Heading>{status === "finished" ? stageOf(party) : `Standings ${when}`}</Heading>
      <table class={styles.lines}>
        <thead>
          <tr>
            {["Place", "Player", settings.duplicate ? "Matchpoints" : "Points", "Loners"].map((label) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {party.standings.map(({ player, rank, points, loners }) => (
            <tr key={player}>
              <th scope="row">{rank}</th>
              <td>
                <Name name={who(player).name} />
              </td>
              <td>{figure(points)}</td>
              <td>{loners || ""}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

export function Poster() {
  const { settings } = useRoom().party;
  return (
    <div class={styles.poster}>
      <h2>
        <Name name={settings.name} />
      </h2>
      <Scan address />
      <p>{termsOf(settings)}</p>
    </div>
  );
}
