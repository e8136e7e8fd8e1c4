import { useEffect, useState } from "preact/hooks";
import { Button, ButtonLink } from "../../kit/Button";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import type { Link } from "../../protocol";
import { useHere } from "../context";
import { ShareLink } from "../invite/ShareLink";
import { isShared } from "./standing";

export function PrivateLink() {
  const { table, send } = useHere();
  const [link, setLink] = useState<Link>();
  const [replaced, setReplaced] = useState(false);
  const { run, error, busy } = useTask();
  const fetchLink = (replace: boolean) =>
    run(async () => {
      setLink((await send({ type: "private_link", replace })).link ?? undefined);
      setReplaced(replace);
    });
  useEffect(() => fetchLink(false), []);
  return (
    <>
      <p>
        Open this link on your other device to carry on there. It works once. <b>Keep it to yourself:</b> whoever opens
        it gets {isShared(table) ? "every seat on this device, and their cards" : "your seat and your cards"}.
      </p>
      <ShareLink key={link?.url} link={link} label="Private link" qr="open" />
      <Refusal text={error} />
      {replaced && <p role="status">This is a new link. The old one no longer works.</p>}
      <Button kind="link" aria-busy={busy} onClick={() => fetchLink(true)}>
        Replace it with a new link
      </Button>
      <ButtonLink kind="link" href="/me">
        Or be yourself on both devices, for good
      </ButtonLink>
    </>
  );
}
