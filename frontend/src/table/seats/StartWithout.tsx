import { Button } from "../../kit/Button";
import { Faces } from "../../kit/Face";
import { Refusal } from "../../kit/Waiting";
import { listed } from "../../kit/words";
import { useFinish, useHere } from "../context";
import styles from "./seats.module.css";
import { absentAt } from "./standing";
import { startMessage } from "./useStart";

/** The choice, when a game is about to begin with someone away. */
export function StartWithout({ swap }: { swap: boolean }) {
  const { table, names, shorts, open } = useHere();
  const { finish, error } = useFinish();
  const absent = absentAt(table);
  const who = (called: string[]) => listed(absent.map((seat) => called[seat] ?? ""));
  const start = (bots: boolean) => () => finish(startMessage(table, swap, bots));
  return (
    <>
      {absent.length ? (
        <>
          <div class={styles.about}>
            <Faces of={absent.map((seat) => ({ name: names[seat] ?? "", face: table.seats[seat]?.face }))} />
            <p>
              <b>
                {who(names)} {absent.length > 1 ? "are" : "is"} away.
              </b>{" "}
              A bot can play until they are back, or the game can wait for them.
            </p>
          </div>
          <Button key="bot" kind="primary" big onClick={start(true)}>
            Start with a bot for {who(shorts)}
          </Button>
          <Button onClick={start(false)}>Deal {who(shorts)} in, and wait</Button>
        </>
      ) : (
        <>
          <p role="status">Nobody is missing now.</p>
          <Button key="deal" kind="primary" big onClick={start(false)}>
            Deal the cards
          </Button>
        </>
      )}
      <Refusal text={error} />
      <Button kind="quiet" onClick={() => open(null)}>
        Not yet
      </Button>
    </>
  );
}
