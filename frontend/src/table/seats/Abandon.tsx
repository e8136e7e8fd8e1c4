import { Button } from "../../kit/Button";
import { Refusal } from "../../kit/Waiting";
import { useFinish, useHere } from "../context";
import { peopleAt } from "./standing";

export function Abandon() {
  const { table, open } = useHere();
  const { finish, error, busy } = useFinish();
  const company = peopleAt(table).length > table.mine.length;
  return (
    <>
      <p>
        Nobody wins, and the finished hands stay in the history. The table goes back to its lobby, where you can change
        seats and rules and start again.
      </p>
      {company && <p>The others must agree, unless they have been gone for two minutes.</p>}
      <Refusal text={error} />
      <Button kind="primary" big aria-busy={busy} onClick={() => finish({ type: "abandon" })}>
        {company ? "Ask to end the game" : "End the game"}
      </Button>
      <Button onClick={() => open(null)}>Keep playing</Button>
    </>
  );
}
