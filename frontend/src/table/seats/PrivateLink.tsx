import { useEffect, useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import type { Link } from "../../kit/protocol";
import { useHere } from "../context";
import { Refusal } from "../NameForm";
import { ShareLink } from "../ShareLink";

export function PrivateLink() {
  const { table, send, open } = useHere();
  const [link, setLink] = useState<Link>();
  const [error, setError] = useState("");
  const fetchLink = (replace: boolean) =>
    send({ type: "private_link", replace }).then(
      (reply) => setLink(reply.link),
      (refusal: Error) => setError(refusal.message),
    );
  const seated = table.mine.length > 0;
  useEffect(() => void (seated ? fetchLink(false) : open(null)), [seated]);
  return (
    <>
      <p>
        Open this link in your other browser to carry on there. It works once. <b>Keep it to yourself:</b> whoever opens
        it gets your seat and your cards.
      </p>
      {link && <ShareLink key={link.url} link={link} label="Private link" withQr />}
      <Refusal text={error} />
      <Button onClick={() => fetchLink(true)}>Replace it with a new link</Button>
    </>
  );
}
