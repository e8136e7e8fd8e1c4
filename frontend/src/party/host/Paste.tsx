import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError, api } from "../../kit/api";
import { Button } from "../../kit/Button";
import { Name } from "../../kit/Face";
import { TextField } from "../../kit/fields";
import { Icon } from "../../kit/Icon";
import { submitting } from "../../kit/submitting";
import { cx, ui } from "../../kit/ui";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import { counted, isolated } from "../../kit/words";
import type { PastedList } from "../../protocol";
import { useRoom } from "../room";
import { Send } from "../Send";
import styles from "./host.module.css";

/** A list as it was pasted, and then as it was understood. Nobody is added until the host has seen that. */
export function Paste({ onDone }: { onDone: () => void }) {
  const { party } = useRoom();
  const [text, setText] = useState("");
  const [read, setRead] = useState<PastedList>();
  const { run, busy, error } = useTask();
  async function check() {
    const list = await api<PastedList>(`/api/parties/${party.code}/names`, { text });
    if (!list.lines.length) throw new ApiError("bad_name", "Paste or type some names first.");
    setRead(list);
  }
  if (read) return <Understood list={read} onBack={() => setRead(undefined)} onDone={onDone} />;
  return (
    <form class={ui.stack} onSubmit={submitting(() => run(check))}>
      <label class={styles.pasted}>
        One name a line, or a column from a spreadsheet
        <textarea
          rows={8}
          dir="auto"
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <Refusal text={error} />
      <Button kind="primary" big type="submit" aria-busy={busy}>
        Check the names
      </Button>
    </form>
  );
}

function Understood({ list, onBack, onDone }: { list: PastedList; onBack: () => void; onDone: () => void }) {
  const { lines, room_for } = list;
  const [rows, setRows] = useState(lines.map((line) => ({ ...line, ticked: line.verdict === "new" })));
  const [editing, edit] = useState<number>();
  const change = (place: number, fields: Partial<(typeof rows)[number]>) =>
    setRows(rows.map((row, at) => (at === place ? { ...row, ...fields } : row)));
  const names = rows.filter(({ ticked }) => ticked).map(({ name }) => name);
  const leftOut = lines.length - names.length;
  const tooMany = names.length > room_for;
  return (
    <>
      <p role="status">
        {counted(names.length, "name")} to add{leftOut > 0 && `, and ${leftOut} left out`}. Tap one to change that.
      </p>
      <ul class={styles.understood} data-part="understood">
        {rows.map(({ name, text, reason, ticked }, place) => (
          <li key={place}>
            <label>
              <input
                type="checkbox"
                disabled={!name.trim()}
                checked={ticked}
                onChange={() => change(place, { ticked: !ticked })}
              />
              <span>
                <b>
                  <Name name={name || text} />
                </b>{" "}
                <span class={cx(ui.muted, ui.small)}>{reason}</span>
              </span>
            </label>
            <Button
              kind="quiet"
              aria-label={`Edit ${isolated(name || text)}`}
              aria-expanded={editing === place}
              onClick={() => edit(editing === place ? undefined : place)}
            >
              <Icon name="pencil" />
            </Button>
            {editing === place && (
              <Retype
                initial={name || text}
                onChange={(name) => change(place, { name, reason: "", ticked: !!name.trim() })}
                onDone={() => edit(undefined)}
              />
            )}
          </li>
        ))}
      </ul>
      <div class={styles.foot}>
        <Refusal text={tooMany ? `The party has room for ${room_for} more. Leave some out.` : ""} />
        <Button onClick={onBack}>Edit the list</Button>
        <Send kind="primary" disabled={!names.length || tooMany} message={{ type: "add_many", names }} onDone={onDone}>
          Add {counted(names.length, "player")}
        </Send>
      </div>
    </>
  );
}

function Retype({ initial, onChange, onDone }: { initial: string; onChange(name: string): void; onDone(): void }) {
  const [name, setName] = useState(initial);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector("input")?.focus(), []);
  function type(typed: string) {
    setName(typed);
    onChange(typed);
  }
  return (
    <form ref={form} onSubmit={submitting(onDone)}>
      <TextField label="Name to add" autocomplete="off" value={name} onChange={type}>
        <Button type="submit">Done</Button>
      </TextField>
    </form>
  );
}
