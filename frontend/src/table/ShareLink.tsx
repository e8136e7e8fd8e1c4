import { useRef, useState } from "preact/hooks";
import { Button } from "../kit/Button";
import { Icon } from "../kit/Icon";
import type { Link } from "../kit/protocol";
import { copyFrom } from "./device";

type Props = { link: Link; label: string; withQr?: boolean };

export function ShareLink({ link, label, withQr = false }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  const [qr, setQr] = useState(withQr);
  const copy = async () => setCopied(await copyFrom(field.current as HTMLInputElement));
  // Closing the share sheet without choosing rejects the promise.
  const share = () => navigator.share({ title: "Kitchen Table Euchre", url: link.url }).catch(() => {});
  return (
    <>
      <input ref={field} readOnly value={link.url} aria-label={label} onClick={() => field.current?.select()} />
      <div class="table-options">
        <Button onClick={copy} aria-live="polite">
          <Icon name={copied ? "check" : "copy"} />
          {copied ? "Copied" : "Copy"}
        </Button>
        {"share" in navigator && (
          <Button onClick={share}>
            <Icon name="share" />
            Share
          </Button>
        )}
        <Button aria-expanded={qr} onClick={() => setQr(!qr)}>
          <Icon name="qr" />
          QR code
        </Button>
      </div>
      {copied === false && <p role="status">This browser would not copy it. Press and hold the link instead.</p>}
      {qr && <img class="table-qr" src={link.qr} alt={`${label} as a QR code`} />}
    </>
  );
}
