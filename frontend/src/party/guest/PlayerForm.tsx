import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { Select, TextField } from "../../kit/fields";
import { submitting } from "../../kit/submitting";
import { cx, ui } from "../../kit/ui";
import { Refusal } from "../../kit/Waiting";
import type { PartyPlayer } from "../../protocol";
import { useRoom } from "../room";
import { Send, useSend } from "../Send";
import { byName, present } from "../words";

type Props = { player: PartyPlayer; onDone: () => void; children?: ComponentChildren };

/** What a player can change about themselves, and a host about anyone. */
export function PlayerForm({ player, onDone, children }: Props) {
  const { party } = useRoom();
  const [name, setName] = useState(player.name);
  const { send, busy, error } = useSend(onDone);
  const own = player.id === party.me;
  return (
    <>
      <form class={ui.stack} onSubmit={submitting(() => send({ type: "rename", player: player.id, name }))}>
        <TextField label="Name" maxLength={240} autocomplete="off" value={name} onChange={setName}>
          <Button type="submit" aria-busy={busy}>
            Rename
          </Button>
        </TextField>
        <Refusal text={error} />
      </form>
      {party.status !== "finished" && (
        <>
          {!player.left && <PartnerField player={player} />}
          {children}
          <Send message={{ type: player.left ? "bring_back" : "leave", player: player.id }} onDone={onDone}>
            {player.left ? "Back in from the next round" : own ? "Leave the party" : "Mark as gone home"}
          </Send>
          {!player.left && party.round > 0 && (
            <p class={cx(ui.muted, ui.small)}>
              {own ? "You are out from the next round, and your" : "They are out from the next round, and their"} points
              stay.
            </p>
          )}
        </>
      )}
    </>
  );
}

/** Only at a party of pairs. */
export function PartnerField({ player }: { player: PartyPlayer }) {
  const { party, who } = useRoom();
  const { send, error } = useSend();
  if (party.settings.format !== "pairs") return null;
  const partner = player.partner && !who(player.partner).left ? player.partner : null;
  const isFree = (other: PartyPlayer) => !other.partner || other.partner === player.id || who(other.partner).left;
  const others = byName(present(party)).filter((other) => other.id !== player.id && (party.host || isFree(other)));
  return (
    <>
      <Select
        label="Partner"
        help={
          party.round
            ? "A change counts from the next round."
            : "Those who choose nobody are paired in the order they joined."
        }
        choices={[{ value: null, label: "Anyone" }, ...others.map(({ id, name }) => ({ value: id, label: name }))]}
        value={partner}
        onChange={(partner) => send({ type: "pair", player: player.id, partner })}
      />
      <Refusal text={error} />
    </>
  );
}
