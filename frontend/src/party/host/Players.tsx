import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { Face } from "../../kit/Face";
import { Select, TextField } from "../../kit/fields";
import { LinkRow, List } from "../../kit/LinkRow";
import { Sheet } from "../../kit/Sheet";
import { submitting } from "../../kit/submitting";
import { ui } from "../../kit/ui";
import { Refusal } from "../../kit/Waiting";
import { isolated } from "../../kit/words";
import type { PartyPlayer } from "../../protocol";
import { useSearch } from "../guest/Join";
import { PlayerForm } from "../guest/PlayerForm";
import { type Room, useRoom } from "../room";
import { Send, useSend } from "../Send";
import { byName, present, tableOf } from "../words";
import styles from "./host.module.css";
import { Paste } from "./Paste";

const FEW = 24;

function whereabouts({ party }: Room, { id, left }: PartyPlayer): string {
  if (left) return "Gone home";
  if (party.status !== "playing") return "";
  const table = tableOf(party.tables, id);
  return table ? `Table ${table.number}` : party.byes.includes(id) ? "Sitting out" : "Not seated yet";
}

function detailOf(room: Room, player: PartyPlayer): string {
  const { party, who } = room;
  const partner = player.partner && `with ${isolated(who(player.partner).name)}`;
  const phone = player.id === party.me ? "You" : player.no_phone && party.settings.cards === "phones" && "No phone";
  return [whereabouts(room, player), partner, phone].filter(Boolean).join(" · ");
}

/** The list of names, and the ways on to it. Any children stand beside those. */
export function Players({ children }: { children: ComponentChildren }) {
  const room = useRoom();
  const { players, status } = room.party;
  const [field, found] = useSearch(players, FEW);
  const [pasting, paste] = useState(false);
  const [opened, open] = useState<number>();
  const player = players.find(({ id }) => id === opened);
  return (
    <>
      {status !== "finished" && (
        <>
          <AddPlayer />
          <div class={ui.pair}>
            <Button onClick={() => paste(true)}>Paste a list</Button>
            {children}
          </div>
        </>
      )}
      {field}
      {found.length > 0 && (
        <div class={styles.players} data-part="players">
          <List>
            {found.map((each) => (
              <LinkRow key={each.id} title={each.name} picture={<Face {...each} />} onClick={() => open(each.id)}>
                <small class={ui.muted}>{detailOf(room, each)}</small>
              </LinkRow>
            ))}
          </List>
        </div>
      )}
      {pasting && (
        <Sheet title="Paste a list" onClose={() => paste(false)}>
          <Paste onDone={() => paste(false)} />
        </Sheet>
      )}
      {player && (
        <Sheet title={player.name} onClose={() => open(undefined)}>
          <PlayerTools player={player} onDone={() => open(undefined)} />
        </Sheet>
      )}
    </>
  );
}

function AddPlayer() {
  const { players } = useRoom().party;
  const [name, setName] = useState("");
  const [added, setAdded] = useState(false);
  const { send, busy, error, clear } = useSend(() => {
    // The next name may be on its way in already.
    setName((now) => (now.startsWith(name) ? now.slice(name.length) : now));
    setAdded(true);
  });
  const last = players[players.length - 1];
  return (
    <form class={ui.stack} onSubmit={submitting(() => send({ type: "add", name }))}>
      <TextField
        label="Add a player"
        placeholder="Name"
        required
        maxLength={240}
        autocomplete="off"
        autocapitalize="words"
        help={added && last ? `The newest on the list is ${isolated(last.name)}.` : ""}
        value={name}
        onChange={(typed) => {
          setName(typed);
          clear();
        }}
      >
        <Button type="submit" aria-busy={busy}>
          Add
        </Button>
      </TextField>
      <Refusal text={error} />
    </form>
  );
}

function PlayerTools({ player, onDone }: { player: PartyPlayer; onDone: () => void }) {
  const { party } = useRoom();
  const inRound = tableOf(party.tables, player.id) || party.byes.includes(player.id);
  const hasPlayed = inRound || party.standings.some((line) => line.player === player.id && line.played);
  return (
    <>
      <PlayerForm {...{ player, onDone }}>
        {party.round > 0 && !party.round_over && <Swap {...{ player, onDone }} />}
      </PlayerForm>
      {!hasPlayed && (
        <Send message={{ type: "remove", player: player.id }} onDone={onDone}>
          Take off the list
        </Send>
      )}
    </>
  );
}

function Swap({ player, onDone }: { player: PartyPlayer; onDone: () => void }) {
  const room = useRoom();
  const { party, progressAt } = room;
  const [other, setOther] = useState<number | null>(null);
  const isFixed = (id: number) => {
    const tables = party.settings.duplicate ? party.tables : party.tables.filter(({ seats }) => seats.includes(id));
    return tables.some(({ done, entries, number }) => done || entries.length || progressAt(number)?.begun);
  };
  const others = byName(present(party)).filter(({ id }) => id !== player.id && !isFixed(id));
  if (isFixed(player.id) || !others.length) return null;
  const choices = others.map((each) => ({
    value: each.id,
    label: `${isolated(each.name)} · ${whereabouts(room, each)}`,
  }));
  return (
    <>
      <Select
        label="Swap places this round"
        choices={[{ value: null, label: "With whom?" }, ...choices]}
        value={other}
        onChange={setOther}
      />
      {other !== null && (
        <Send kind="primary" message={{ type: "swap", player: player.id, other }} onDone={onDone}>
          Swap them
        </Send>
      )}
    </>
  );
}
