import { Button } from "../../kit/Button";
import { goToTable, knownName } from "../../kit/going";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import { useHere } from "../context";

/** The way out for someone who cannot get a seat here: a table of their own, with the same game and rules. */
export function NewTable({ name = knownName(), primary }: { name?: string; primary?: boolean }) {
  const { game, options, bots, pace, hints } = useHere().table.settings;
  const { run, error, busy } = useTask();
  const make = () => run(() => goToTable("/api/tables", { game, options, bots, pace, hints, name }));
  return (
    <>
      <Button kind={primary ? "primary" : "plain"} aria-busy={busy} onClick={make}>
        Start a new table
      </Button>
      <Refusal text={error} />
    </>
  );
}
