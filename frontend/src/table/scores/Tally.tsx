import { Face, Name } from "../../kit/Face";
import { Panel } from "../../kit/Panel";
import { useHere } from "../context";
import styles from "./ScoreSheet.module.css";

export function Tally() {
  const { tally } = useHere().table;
  if (!tally.length) return null;
  return (
    <Panel as="section" aria-labelledby="tally">
      <h2 id="tally">Games won at this table</h2>
      <ul class={styles.tally} data-part="tally">
        {tally.map(({ name, face, bot, wins, games }, place) => (
          <li key={place}>
            <Face {...{ name, face, bot }} />
            <span>
              <Name name={name} bot={bot} />
            </span>
            <span>
              <b>{wins}</b> of {games}
            </span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
