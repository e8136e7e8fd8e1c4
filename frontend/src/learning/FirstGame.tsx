import { Button, ButtonLink } from "../kit/Button";
import { playNow } from "../kit/going";
import { useTask } from "../kit/useTask";
import { Refusal } from "../kit/Waiting";
import { WAITING_TABLE } from "./waitingTable";

/** Where the lessons lead: to the table that is waiting, or else to a game beside June. */
export function FirstGame({ big }: { big?: boolean }) {
  const { busy, error, run } = useTask();
  if (WAITING_TABLE) {
    return (
      <ButtonLink kind="primary" big={big} href={`/t/${WAITING_TABLE}`}>
        Go to your table
      </ButtonLink>
    );
  }
  return (
    <>
      <Button kind="primary" big={big} aria-busy={busy} onClick={() => run(() => playNow())}>
        Play a real game
      </Button>
      <Refusal text={error} />
    </>
  );
}
