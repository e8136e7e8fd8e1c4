import { cx, ui } from "../../kit/ui";
import { useReply } from "../../kit/useReply";
import { Refusal } from "../../kit/Waiting";
import type { Invite as InviteLink } from "../../protocol";
import { useHere } from "../context";
import { ShareLink } from "./ShareLink";
import styles from "./ShareLink.module.css";

/** The server names the link, since this page's own address may be one that no other device can reach. */
export function useInviteLink() {
  const { table, online } = useHere();
  return useReply<InviteLink>(online ? `/api/tables/${table.code}` : null);
}

export function Invite({ withQr, primary }: { withQr: boolean; primary: boolean }) {
  const { table } = useHere();
  const { reply, error } = useInviteLink();
  return (
    <>
      {table.status === "playing" && <p>Whoever opens this link can watch the game, and ask for a seat.</p>}
      <ShareLink link={reply} label="Invite link" qr={withQr ? "open" : "closed"} primary={primary} />
      <Refusal text={error?.message} />
      <p class={cx(ui.muted, ui.small)}>
        Or read out the code:{" "}
        <b class={styles.code} translate={false}>
          {table.code.match(/\w{3}/g)?.join(" ")}
        </b>
      </p>
    </>
  );
}
