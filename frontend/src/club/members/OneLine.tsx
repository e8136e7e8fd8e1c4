import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { TextField } from "../../kit/fields";
import { submitting } from "../../kit/submitting";
import { ui } from "../../kit/ui";
import { Refusal } from "../../kit/Waiting";
import { usePost } from "../club";

type Props = { club: { code: string }; route: string; label: string; action: string; was?: string; onDone: () => void };

/** A name to type and post. */
export function OneLine({ club, route, label, action, was = "", onDone }: Props) {
  const [name, setName] = useState(was);
  const { post, busy, error, clear } = usePost(club, onDone);
  return (
    <form class={ui.stack} onInput={clear} onSubmit={submitting(() => post(route, { name }))}>
      <TextField
        label={label}
        maxLength={600}
        autocomplete="off"
        autocapitalize="words"
        value={name}
        onChange={setName}
      >
        <Button type="submit" aria-busy={busy}>
          {action}
        </Button>
      </TextField>
      <Refusal text={error} />
    </form>
  );
}
