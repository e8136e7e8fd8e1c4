import { useState } from "preact/hooks";
import { api } from "../kit/api";
import { Button } from "../kit/Button";
import { Switch } from "../kit/fields";
import { Icon } from "../kit/Icon";
import { cx, ui } from "../kit/ui";
import { useTask } from "../kit/useTask";
import { Refusal } from "../kit/Waiting";
import { canPush, isAllowed } from "./push";
import { ROUTE, useAsked } from "./useAsked";

const ON_AN_IPHONE =
  "On an iPhone or iPad they need iOS 16.4 or later and the home-screen app: tap Share, then Add to Home Screen.";

/** What this device is notified of. `club` is a club's code, to offer that club's new tables too. */
export function Switches({ club }: { club?: string }) {
  if (canPush) return <Offered club={club} />;
  return (
    <p class={ui.muted}>
      {isSecureContext
        ? "This browser cannot show notifications."
        : "Notifications need HTTPS, and this site’s address begins with plain http."}{" "}
      {ON_AN_IPHONE}
    </p>
  );
}

function Offered({ club }: { club?: string }) {
  const { asked, change } = useAsked();
  const { run, error, busy } = useTask();
  const [wanted, setWanted] = useState<{ turns?: boolean; tables?: boolean }>({});
  const [tested, setTested] = useState(false);
  const stored = {
    turns: isAllowed() && Boolean(asked?.turns),
    tables: isAllowed() && Boolean(club && asked?.clubs.includes(club)),
  };
  const shown = { ...stored, ...(busy ? wanted : {}) };

  function flip(field: "turns" | "tables", on: boolean) {
    setWanted((before) => (busy ? { ...before } : { [field]: on }));
    setTested(false);
    run(() => change(field === "turns" ? ROUTE : `/api/clubs/${club}/notifications`, field, on));
  }
  function test() {
    if (!busy) setWanted({});
    run(() => api(`${ROUTE}/test`, {}).then(() => setTested(true)));
  }
  return (
    <>
      {club && <Switch label="When a table opens here" value={shown.tables} onChange={(on) => flip("tables", on)} />}
      <Switch
        label="When it’s my turn"
        help="In a game with others, while its page is closed."
        value={shown.turns}
        onChange={(on) => flip("turns", on)}
      />
      <Refusal text={error} />
      {!club && Boolean(asked?.clubs.length) && <p>To stop hearing of a club’s new tables, go to that club’s page.</p>}
      {isAllowed() && asked?.endpoint && (
        <div class={ui.row}>
          <Button onClick={test}>
            <Icon name="bell" />
            Send me a test
          </Button>
          <span class={cx(ui.muted, ui.small)} role="status">
            {tested && "It’s on its way."}
          </span>
        </div>
      )}
      <p class={cx(ui.muted, ui.small)}>These are for this device only, and need HTTPS. {ON_AN_IPHONE}</p>
    </>
  );
}
