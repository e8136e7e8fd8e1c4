import { cx, ui } from "../../kit/ui";
import { Waiting } from "../../kit/Waiting";
import { Names } from "../Names";
import { useRoom } from "../room";
import { figure, otherSide, pairAt, sideOf, tableOf } from "../words";
import styles from "./results.module.css";
import { useRounds } from "./rounds";

/** A player's own score card, to check the total by. */
export default function OwnRounds() {
  const { me, settings } = useRoom().party;
  const rounds = useRounds();
  if (!rounds.reply) return <Waiting on={rounds} />;
  return (
    <>
      <table class={styles.standings}>
        <thead>
          <tr>
            <th scope="col">Round</th>
            <th scope="col">Played</th>
            <th scope="col">{settings.duplicate ? "Match\u00adpoints" : "Points"}</th>
          </tr>
        </thead>
        <tbody>
          {rounds.reply.rounds.map(({ round, tables, byes, earned }) => {
            const table = tableOf(tables, me);
            const points = earned.find(([player]) => player === me)?.[1];
            return (
              <tr key={round}>
                <td>{round}</td>
                <th scope="row">
                  {table ? (
                    <>
                      <Names of={pairAt(table, sideOf(table, me))} you />
                      <p class={cx(ui.muted, ui.small)}>
                        Table {table.number} · <Names of={pairAt(table, otherSide(sideOf(table, me)))} />
                      </p>
                    </>
                  ) : byes.includes(me ?? 0) ? (
                    "Sat out"
                  ) : (
                    "Not in this round"
                  )}
                </th>
                <td>{points === undefined ? "–" : figure(points)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {!settings.duplicate && <p class={cx(ui.muted, ui.small)}>The host can correct any of these.</p>}
    </>
  );
}
