import { Panel } from "../../kit/Panel";
import { cx, ui } from "../../kit/ui";
import { useReply } from "../../kit/useReply";
import { Refusal } from "../../kit/Waiting";
import type { ClubReply, ClubInvite as Link } from "../../protocol";
import { ShareLink } from "../../table/invite/ShareLink";
import { routeOf } from "../club";

export function ClubInvite({ club, qr }: { club: ClubReply; qr: "open" | "closed" }) {
  const { reply, error } = useReply<Link>(routeOf(club, "/invite"));
  return (
    <>
      <p class={ui.muted}>
        This link never changes. Whoever opens it {club.closed ? "can ask a keeper to let them in" : "can join"}.
      </p>
      <ShareLink link={reply ?? club} label="The club’s link" qr={qr} primary />
      <Refusal text={error?.message} />
      <p class={cx(ui.muted, ui.small)}>
        Or read out the code: <b translate={false}>{club.code.match(/\w{3}/g)?.join("\u00a0")}</b>
      </p>
    </>
  );
}

/** The first thing to do in a club of one. */
export function InviteFirst({ club }: { club: ClubReply }) {
  return (
    <Panel as="section">
      <h2>Invite your people</h2>
      <ClubInvite club={club} qr="closed" />
    </Panel>
  );
}
