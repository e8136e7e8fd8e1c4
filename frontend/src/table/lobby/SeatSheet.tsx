import { Button } from "../../kit/Button";
import type { Level } from "../../kit/protocol";
import { Sheet } from "../../kit/Sheet";
import { capital } from "../../kit/words";
import { useHere } from "../context";
import type { Message } from "../link/connection";
import { NameForm } from "../NameForm";
import { Rename } from "../seats/Rename";

const LEVELS: Level[] = ["easy", "normal", "sharp"];

/** All that a seated guest can do to one seat in the lobby. */
export function SeatSheet({ seat, onClose }: { seat: number; onClose(): void }) {
  const { table, names, tell } = useHere();
  const sitter = table.seats[seat];
  const mine = table.mine.includes(seat);
  const spare = !sitter || sitter.bot !== null;
  const others = [...table.seats.keys()].filter((other) => other !== seat && (sitter || table.seats[other]));
  const choose = (message: Message) => () => {
    tell({ ...message, seat });
    onClose();
  };
  const swapLabel = (other: number) => {
    if (!sitter) return `Move ${names[other]} here`;
    return table.seats[other] ? `Swap with ${names[other]}` : `Move to seat ${other + 1}`;
  };
  return (
    <Sheet title={names[seat] ?? ""} onClose={onClose}>
      {mine && <Rename seat={seat} onDone={onClose} />}
      {spare && (
        <>
          <NameForm
            label="Another player on this device"
            action="Add"
            message={{ type: "sit", seat }}
            onDone={onClose}
          />
          <fieldset class="table-options">
            <legend>A bot</legend>
            {LEVELS.map((level) => (
              <Button key={level} aria-pressed={sitter?.bot === level} onClick={choose({ type: "set_bot", level })}>
                {capital(level)}
              </Button>
            ))}
          </fieldset>
        </>
      )}
      {others.map((other) => (
        <Button key={other} onClick={choose({ type: "swap", to: other })}>
          {swapLabel(other)}
        </Button>
      ))}
      {sitter && <Button onClick={choose({ type: "free" })}>{mine ? "Leave this seat" : "Free this seat"}</Button>}
    </Sheet>
  );
}
