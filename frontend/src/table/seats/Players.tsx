import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { prefer, preferences } from "../../kit/preferences";
import { useHere, useSubmit } from "../context";
import type { Message } from "../link/connection";
import { NameForm, Refusal } from "../NameForm";
import { Rename } from "./Rename";
import { StandIn } from "./StandIn";
import { standing } from "./standing";

/** Everyone at a game in progress or just finished, and what this guest can do about each seat. */
export function Players() {
  const { table } = useHere();
  return (
    <ul class="table-players">
      {[...table.seats.keys()].map((seat) => (
        <Player key={seat} seat={seat} />
      ))}
    </ul>
  );
}

function Player({ seat }: { seat: number }) {
  const { table, names, open } = useHere();
  const { submit, error } = useSubmit();
  const [naming, setNaming] = useState(false);
  const sitter = table.seats[seat];
  if (!sitter) return null;
  const mine = table.mine.includes(seat);
  const playing = table.status === "playing";
  const mayPeek = playing && table.mine.length > 1 && !table.mine.some((each) => each === table.view?.turn);
  const close = () => open(null);
  const button = (label: string, message: Message) => (
    <Button onClick={async () => (await submit({ ...message, seat })) && close()}>{label}</Button>
  );
  const joined = (name: string) => {
    if (!table.mine.length) prefer({ name });
    close();
  };
  return (
    <li class="stack" data-seat={seat}>
      <p>
        <b>{names[seat]}</b> <span class="muted small">{standing(table, seat)}</span>
      </p>
      {sitter.next && <p class="muted small">{sitter.next} sits here from the next hand.</p>}
      {!naming && (
        <div class="table-options">
          {mine && <Button onClick={() => setNaming(true)}>Change name</Button>}
          {mine && playing && sitter.stand_in && button("Take over", { type: "take_over" })}
          {mine && playing && !sitter.stand_in && table.seats.length > 1 && button("Step out", { type: "stand_in" })}
          {mine && mayPeek && button("Look at cards", { type: "reveal" })}
          {sitter.bot && !sitter.next && <Button onClick={() => setNaming(true)}>Take this seat</Button>}
          {!sitter.bot && !table.mine.length && button("This is my seat", { type: "ask" })}
          {!mine && <StandIn seat={seat} />}
        </div>
      )}
      {naming && mine && <Rename seat={seat} onDone={close} />}
      {naming && !mine && (
        <NameForm
          label="Your name"
          action={playing ? "Ask to join" : "Sit down"}
          initial={table.mine.length ? "" : preferences().name}
          message={{ type: playing ? "ask" : "sit", seat }}
          onDone={joined}
        />
      )}
      <Refusal text={error} />
    </li>
  );
}
