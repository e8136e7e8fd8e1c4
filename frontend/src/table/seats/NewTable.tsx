import { clubRouteOf } from "../../club/ClubRows";
import { Button, ButtonLink } from "../../kit/Button";
import { goToTable, knownName } from "../../kit/going";
import { useReply } from "../../kit/useReply";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import type { ClubOfTable } from "../../protocol";
import { useHere } from "../context";

/** The way out for someone who cannot get a seat here: a table of their own, with the same game and rules, or their party. */
export function NewTable({ name = knownName(), primary }: { name?: string; primary?: boolean }) {
  const { table } = useHere();
  const { settings, kind } = table;
  const club = useReply<ClubOfTable | null>(clubRouteOf(table)).reply?.code;
  const { game, options, bots, pace, hints } = settings;
  const { run, error, busy } = useTask();
  const make = () => run(() => goToTable("/api/tables", { game, options, bots, pace, hints, name, club }));
  if (kind.key === "party") {
    return (
      <>
        <p>If you can’t get back to your seat, ask the host to put a bot in. You play from the next round.</p>
        <ButtonLink kind={primary ? "primary" : "plain"} href={`${kind.page}#stay`}>
          Back to the party
        </ButtonLink>
      </>
    );
  }
  return (
    <>
      <Button kind={primary ? "primary" : "plain"} aria-busy={busy} onClick={make}>
        Start a new table
      </Button>
      <Refusal text={error} />
    </>
  );
}
