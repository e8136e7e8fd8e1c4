import { cx } from "../kit/ui";
import styles from "./party.module.css";
import { useInvite, useRoom } from "./room";
import { spaced } from "./words";

/** The party's QR code, as wide as `--qr`, and its code to read out. */
export function Scan({ class: extra, address }: { class?: string; address?: boolean }) {
  const { party } = useRoom();
  const invite = useInvite();
  return (
    <figure class={cx(styles.scan, extra)} data-part="scan">
      <div class={styles.qr}>{invite && <img src={invite.qr} alt="The party’s link as a QR code" />}</div>
      <figcaption>
        <p>{party.status === "finished" ? "Scan for the results" : "Scan to join"}</p>
        {address && invite && (
          <small>
            or go to <span translate={false}>{new URL(invite.url).host}</span> and type
          </small>
        )}
        <b translate={false}>{spaced(party.code)}</b>
      </figcaption>
    </figure>
  );
}
