import { useState } from "preact/hooks";
import { ApiError } from "../../kit/api";
import { Button } from "../../kit/Button";
import { Face, FacePicker, Name } from "../../kit/Face";
import { TextField } from "../../kit/fields";
import { knownName } from "../../kit/going";
import { LinkRow, List } from "../../kit/LinkRow";
import { me } from "../../kit/me";
import { Mat } from "../../kit/Panel";
import { Sheet } from "../../kit/Sheet";
import { submitting } from "../../kit/submitting";
import { cx, ui } from "../../kit/ui";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import type { NameClaim, PartyPlayer } from "../../protocol";
import { NameField } from "../../table/seats/NameField";
import { Names } from "../Names";
import styles from "../party.module.css";
import { useRoom } from "../room";
import { Send, useSend } from "../Send";
import { byName } from "../words";

const FEW = 12;

/** A name however it is typed. */
function likeness(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\s|[\u0300-\u036f]/g, "");
}

/** One name and one tap. A name that is on the list already may be this person's own. */
export function Join() {
  const { party, send } = useRoom();
  const [name, setName] = useState(knownName() ?? "");
  const [face, setFace] = useState(me().face);
  const [picking, setPicking] = useState(false);
  const [namesake, setNamesake] = useState<PartyPlayer>();
  const [finding, find] = useState(false);
  const { run, busy, error, clear } = useTask();

  async function join() {
    if (!name.trim()) throw new ApiError("bad_name", "Type your name first.");
    const listed = party.players.find((player) => likeness(player.name) === likeness(name));
    if (listed) setNamesake(listed);
    else await send({ type: "join", name, face });
  }
  if (namesake) {
    return (
      <div class={cx(ui.stack, styles.notice)}>
        <p role="alert">
          <Name name={namesake.name} /> is already on the list. Is that you?
        </p>
        <Send kind="primary" big message={{ type: "claim", player: namesake.id }}>
          Yes, that’s me
        </Send>
        <Send message={{ type: "join", name, face }}>No, I’m someone else</Send>
        <Button kind="link" onClick={() => setNamesake(undefined)}>
          Type another name
        </Button>
      </div>
    );
  }
  return (
    <>
      <form class={ui.stack} onSubmit={submitting(() => run(join))}>
        <NameField
          label="Your name"
          {...{ name, face, picking }}
          onName={(typed) => {
            setName(typed);
            clear();
          }}
          onFace={() => setPicking(!picking)}
        />
        {picking && (
          <FacePicker
            name={name}
            value={face}
            onChange={(chosen) => {
              setFace(chosen);
              setPicking(false);
            }}
          />
        )}
        <Refusal text={error} />
        <Button kind="primary" big type="submit" aria-busy={busy}>
          Join the party
        </Button>
        {party.players.length > 0 && (
          <Button kind="link" onClick={() => find(true)}>
            I’m already on the list
          </Button>
        )}
      </form>
      {finding && (
        <Sheet title="Find your name" onClose={() => find(false)}>
          <FindName />
        </Sheet>
      )}
    </>
  );
}

export function FindName({ onDone }: { onDone?: () => void }) {
  const { party } = useRoom();
  const { send, error } = useSend(onDone);
  const [field, found] = useSearch(party.players.filter(({ id }) => id !== party.me));
  return (
    <>
      {!party.host && <p>Tap your name. Once the host says yes, its place and its points are on this phone.</p>}
      {field}
      <Refusal text={error} />
      {found.length > 0 && (
        <List>
          {found.map((player) => (
            <LinkRow
              key={player.id}
              title={player.name}
              picture={<Face {...player} />}
              onClick={() => send({ type: "claim", player: player.id })}
            />
          ))}
        </List>
      )}
    </>
  );
}

/** Players in order of name, and a field to narrow them by if they are many. */
export function useSearch(players: PartyPlayer[], few = FEW) {
  const [typed, setTyped] = useState("");
  const many = players.length > few;
  const found = byName(players).filter(({ name }) => !many || likeness(name).includes(likeness(typed)));
  const help = found.length ? "" : "No name has that in it.";
  const field = many && (
    <TextField label="Find a name" autocomplete="off" help={help} value={typed} onChange={setTyped} />
  );
  return [field, found] as const;
}

export function Claiming({ claim }: { claim: NameClaim }) {
  return (
    <>
      <Mat class={styles.news} role="status">
        <p>
          The host has been asked whether you are <Names of={[claim.player]} />. Tell them your word:
        </p>
        <h2 translate={false} data-part="word">
          {claim.word}
        </h2>
      </Mat>
      <Send message={{ type: "withdraw" }}>Never mind</Send>
    </>
  );
}
