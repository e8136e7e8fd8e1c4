import { knownName } from "../../kit/going";
import { useMe } from "../../kit/me";
import { ui } from "../../kit/ui";
import { type About, useHere } from "../context";
import { NewTable } from "./NewTable";
import { type Player, PlayerForm } from "./PlayerForm";
import { isDeserted, namesakeOf, seatsWhere } from "./standing";

/** Takes a seat that is empty or a bot's: at once between games, and during one from the next hand, with leave. */
export function Join({ seat, companion }: { seat?: number; companion: boolean }) {
  const { table, names, send, open } = useHere();
  const { face } = useMe();
  const playing = table.status === "playing";
  // With no seat named, any will do.
  const wanted = seat ?? seatsWhere(table, (sitter) => sitter?.bot)[0] ?? 0;

  async function join(player: Player) {
    const message: About["instead"] = playing
      ? { type: "ask", joining: true, seat: wanted, companion, ...player }
      : { type: "sit", seat, companion, ...player };
    const namesake = table.mine.length ? undefined : namesakeOf(table, player.name);
    if (namesake !== undefined) return open("claim", { seat: namesake, instead: message });
    await send(message);
    open(null);
  }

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
        {playing && table.seats[wanted]?.bot && `${names[wanted]} finishes this hand first.`}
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
