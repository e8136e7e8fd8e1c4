import { useRef, useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { Icon } from "../../kit/Icon";
import { ui } from "../../kit/ui";
import { copyFrom } from "../device";
import styles from "./ShareLink.module.css";

type Props = {
  /** Undefined until it has come. Its room is kept, so that nothing moves under a finger. */
  link: { url: string; qr?: string } | undefined;
  label: string;
  qr?: "open" | "closed" | "none";
  /** Passing this on is the next thing to do. */
  primary?: boolean;
};

export function ShareLink({ link, label, qr = "closed", primary }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  const [showsQr, showQr] = useState(qr === "open");
  const shares = "share" in navigator;
  const first = primary ? "primary" : "plain";
  const copy = async () => setCopied(await copyFrom(field.current as HTMLInputElement));
  // Closing the share sheet without choosing rejects the promise.
  const share = () => navigator.share({ title: "Kitchen Table Euchre", url: link?.url }).catch(() => {});
  return (
    <div class={styles.share}>
      <div class={styles.ways}>
        {shares && (
          <Button kind={first} disabled={!link} onClick={share}>
            <Icon name="share" />
            Share
          </Button>
        )}
        <Button kind={shares ? "plain" : first} disabled={!link} onClick={copy} aria-live="polite">
          <Icon name={copied ? "check" : "copy"} />
          {copied ? "Copied" : shares ? "Copy" : "Copy link"}
        </Button>
        {qr !== "none" && (
          <Button aria-expanded={showsQr} onClick={() => showQr(!showsQr)}>
            <Icon name="qr" />
            QR code
          </Button>
        )}
      </div>
      <input ref={field} readOnly value={link?.url ?? ""} aria-label={label} onClick={() => field.current?.select()} />
      {copied === false && (
        <p class={ui.small} role="status">
          This browser would not copy it. Press and hold the link instead.
        </p>
      )}
      {showsQr && <div class={styles.qr}>{link?.qr && <img src={link.qr} alt={`${label} as a QR code`} />}</div>}
    </div>
  );
}
