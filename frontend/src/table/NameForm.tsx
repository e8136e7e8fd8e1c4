import { useState } from "preact/hooks";
import { Button } from "../kit/Button";
import { useSubmit } from "./context";
import type { Message } from "./link/connection";

type Props = { label: string; action: string; initial?: string; message: Message; onDone(name: string): void };

/** Sends `message` with a name added. The server judges the name, and its refusal shows under the field. */
export function NameForm({ label, action, initial = "", message, onDone }: Props) {
  const [name, setName] = useState(initial);
  const { submit, error, busy } = useSubmit();
  const onSubmit = async (event: Event) => {
    event.preventDefault();
    if (await submit({ ...message, name })) onDone(name.trim());
  };
  return (
    <form class="table-form" onSubmit={onSubmit}>
      <NameField {...{ label, name, setName }} />
      <Button kind="primary" type="submit" disabled={busy}>
        {action}
      </Button>
      <Refusal text={error} />
    </form>
  );
}

export function NameField({ label, name, setName }: { label: string; name: string; setName(name: string): void }) {
  return (
    <label class="field">
      {label}
      <input
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
        dir="auto"
        autocomplete="given-name"
        autocapitalize="words"
        enterkeyhint="go"
      />
    </label>
  );
}

export function Refusal({ text }: { text: string }) {
  return text ? (
    <p class="error" role="alert">
      {text}
    </p>
  ) : null;
}
