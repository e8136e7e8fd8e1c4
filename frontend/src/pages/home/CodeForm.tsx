import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { TextField } from "../../kit/fields";
import { goToTable } from "../../kit/going";
import { ui } from "../../kit/ui";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";

// Such a code links a device, even if it is a letter short, and must not go into a query for a proxy to log.
const LONGER_THAN_A_TABLES = /^[\s-]*(?:[a-z\d][\s-]*){11,}$/i;

/** Takes a table's code, or any link to it. In a home-screen app, which has no address bar, it is the only way in. */
export function CodeForm() {
  const [typed, setTyped] = useState("");
  const { busy, error, run, clear } = useTask();

  function join(event: Event) {
    event.preventDefault();
    const linking = /\/link#(.+)/i.exec(typed)?.[1] ?? LONGER_THAN_A_TABLES.exec(typed)?.[0];
    if (linking) return location.assign(`/link#${linking.trim().replace(/\s+/g, "-")}`);
    // A private link's secret goes on to the table's page, and into no request.
    const [code = ""] = typed.replace(/^\s*#/, "").split("#");
    const secret = /#(?:move|host)=[\w-]+/.exec(typed)?.[0];
    run(() => goToTable(`/api/find?${new URLSearchParams({ code })}`, undefined, secret));
  }
  return (
    <form class={ui.stack} onSubmit={join}>
      <TextField
        label="Have a code?"
        required
        value={typed}
        placeholder="Code or link"
        autocomplete="off"
        autocapitalize="characters"
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="go"
        onChange={(text) => {
          setTyped(text);
          clear();
        }}
      >
        <Button type="submit" aria-busy={busy}>
          Join
        </Button>
      </TextField>
      <Refusal text={error} />
    </form>
  );
}
