import { knownName } from "../../kit/going";
import { useMe } from "../../kit/me";
import { ui } from "../../kit/ui";
import { useHere } from "../context";
import { NewTable } from "./NewTable";
import { type Player, PlayerForm } from "./PlayerForm";
import { isDeserted } from "./standing";

/** Takes a seat that is empty or a bot's: at once between games, and during one from the next hand, with leave. */
export function Join({ seat, companion }: { seat: number; companion: boolean }) {
  const { table, names, send } = useHere();
  const { face } = useMe();
  const sitter = table.seats[seat];
  const playing = table.status === "playing";
  const join = (player: Player) =>
    send(
      playing
        ? { type: "ask", joining: true, seat, companion, ...player }
        : { type: "sit", seat, companion, ...player },
    );

  if (playing && isDeserted(table)) {
    return (
      <>
        <p>
          Everyone in this game is away, so nobody can let you in. Wait for them here, or play at a table of your own.
        </p>
        <NewTable primary />
      </>
    );
  }
  return (
    <>
      <p class={ui.muted}>
        {companion && "You will pass this device around, and each hand stays covered until its player taps. "}
        {playing && sitter?.bot && `${names[seat]} finishes this hand first.`}
      </p>
      <PlayerForm
        label={companion ? "Their name" : "Your name"}
        action={companion ? "Add" : playing ? "Ask to join" : "Sit down"}
        initial={companion ? undefined : { name: knownName() ?? "", face }}
        companions={companion}
        onSubmit={join}
      />
    </>
  );
}
