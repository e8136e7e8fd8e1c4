import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { goToTable } from "../../kit/going";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";

export function CodeForm() {
  const [code, setCode] = useState("");
  const { busy, error, run } = useTask();
  return (
    <form
      class="panel stack"
      onSubmit={(event) => {
        event.preventDefault();
        run(() => goToTable(`/api/find?${new URLSearchParams({ code })}`));
      }}
    >
      <div class="home-code">
        <label class="field">
          Have a table’s code?
          <input
            required
            value={code}
            placeholder="Code or link"
            autocomplete="off"
            autocapitalize="characters"
            autocorrect="off"
            spellcheck={false}
            enterkeyhint="go"
            onInput={(event) => setCode(event.currentTarget.value)}
          />
        </label>
        <Button type="submit" aria-busy={busy}>
          Join
        </Button>
      </div>
      <Refusal text={error} />
    </form>
  );
}
