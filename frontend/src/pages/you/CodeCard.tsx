import type { DeviceLink } from "../../protocol";
import styles from "./you.module.css";

/** A code to scan or to type. Its room is kept while it comes. */
export function CodeCard({ link, label }: { link?: DeviceLink; label: string }) {
  const address = link?.url.replace(/^https:\/\/|#.*/g, "") ?? `${location.host}/link`;
  return (
    <div class={styles.card}>
      <b>{label}</b>
      <div class={styles.qr}>{link && <img src={link.qr} alt="The link as a QR code" />}</div>
      <p>
        Or go to <b translate={false}>{address}</b> and type
      </p>
      <p class={styles.code} data-part="code" translate={false}>
        {link?.code.split("-").map((group, place) => (
          <span key={place}>{group} </span>
        ))}
      </p>
    </div>
  );
}
