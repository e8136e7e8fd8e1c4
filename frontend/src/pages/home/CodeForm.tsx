import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { CodeField } from "../../kit/fields";
import { goToTable } from "../../kit/going";
import { ui } from "../../kit/ui";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";

// A table's code has nine letters and a device's twelve, so this allows for one left out.
const SHORTEST_FOR_LINKING = 11;

/** A code that links a device, however it was typed. It must not go into a query for a proxy to log. */
function linkingCode(typed: string): string | undefined {
  const text = typed.normalize("NFKC").replace(/%23/g, "#");
  if (/\/[tpc]\/|#(?:move|host)=/i.test(text)) return;
  const groups = (/#((?:\w{4}-){2,}\w{4})/.exec(text)?.[1] ?? text.replace(/.*\/link/i, "")).match(/[\p{L}\p{N}]+/gu);
  return groups && groups.join("").length >= SHORTEST_FOR_LINKING ? groups.join("-") : undefined;
}

/** Takes a table's code, or any link to it. In a home-screen app, which has no address bar, it is the only way in. */
export function CodeForm() {
  const [typed, setTyped] = useState("");
  const { busy, error, run, clear } = useTask();

  function join(event: Event) {
    event.preventDefault();
    const linking = linkingCode(typed);
    if (linking) return location.assign(`/link#${linking}`);
    // A private link's secret goes on to the table's page, and into no request.
    const [code = ""] = typed.replace(/^\s*#/, "").split("#");
    const secret = /#(?:move|host)=[\w-]+/.exec(typed)?.[0];
    run(() => goToTable(`/api/find?${new URLSearchParams({ code })}`, undefined, secret));
  }
  return (
    <form class={ui.stack} onSubmit={join}>
      <CodeField
        label="Have a code?"
        value={typed}
        onChange={(text) => {
          setTyped(text);
          clear();
        }}
      >
        <Button type="submit" aria-busy={busy}>
          Join
        </Button>
      </CodeField>
      <Refusal text={error} />
    </form>
  );
}
