import { useEffect, useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { LinkRow } from "../../kit/LinkRow";
import { Sheet } from "../../kit/Sheet";
import { cx, ui } from "../../kit/ui";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import type { Link } from "../../protocol";
import { ShareLink } from "../../table/invite/ShareLink";
import { useRoom } from "../room";

/** A row of a `List`. */
export function HostsLinkRow() {
  const [shown, show] = useState(false);
  return (
    <>
      <LinkRow
        icon="copy"
        title="Save your host’s link"
        detail="In case this device dies, or for a second host"
        onClick={() => show(true)}
      />
      {shown && (
        <li>
          <Sheet title="The host’s link" onClose={() => show(false)}>
            <HostsLink />
          </Sheet>
        </li>
      )}
    </>
  );
}

function HostsLink() {
  const { send } = useRoom();
  const [link, setLink] = useState<Link>();
  const [replaced, setReplaced] = useState(false);
  const { run, error, busy } = useTask();
  const fetchLink = (replace: boolean) =>
    run(async () => {
      setLink((await send({ type: "host_link", replace })).link ?? undefined);
      setReplaced(replace);
    });
  useEffect(() => fetchLink(false), []);
  return (
    <>
      <p>
        Send it to yourself, or to a second host. <b>It is not the invite:</b> whoever opens it can run the party and
        change any score.
      </p>
      <ShareLink key={link?.url} link={link} label="Host’s link" primary />
      <Refusal text={error} />
      {replaced && <p role="status">This is a new link, and you are now the only host.</p>}
      <Button aria-busy={busy} onClick={() => fetchLink(true)}>
        Replace it with a new link
      </Button>
      <p class={cx(ui.muted, ui.small)}>That stops the old link working, and takes off every host but you.</p>
    </>
  );
}
