import { useHere } from "../context";
import { useInviteLink } from "../invite/Invite";
import styles from "./screen.module.css";

/** The invite, while there is a seat to be had: an empty one, or a bot's that nobody has been promised. */
export function ScanToJoin() {
  const { code, seats, kind, status } = useHere().table;
  const { reply } = useInviteLink();
  const free = seats.some((seat) => !seat || (seat.bot && !seat.next));
  if (!free || !kind.can.includes("sit")) return null;
  return (
    <figure class={styles.invite} data-part="invite">
      <div class={styles.qr}>{reply?.qr && <img src={reply.qr} alt="The invite as a QR code" />}</div>
      <figcaption>
        <p>{status === "lobby" ? "Scan to join" : "Scan to take a bot’s seat"}</p>
        <p class={styles.code} translate={false}>
          {code.match(/\w{3}/g)?.join(" ")}
        </p>
      </figcaption>
    </figure>
  );
}
