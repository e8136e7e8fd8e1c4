import { LinkRow, List } from "../kit/LinkRow";
import { useReply } from "../kit/useReply";
import type { ClubOfTable, Table } from "../protocol";
import { CallRow } from "./plans/CallRow";

/** Where to ask whose table this is, if it could be a club's. The server tells only a member. */
export function clubRouteOf({ code, kind }: Table): string | null {
  return kind.key === "club" || kind.key === "party" ? `/api/tables/${code}/club` : null;
}

/** The way from a table or a party to its club and its call. */
export function ClubRows({ route }: { route: string | null }) {
  const { reply: club } = useReply<ClubOfTable | null>(route, { live: true });
  if (!club) return null;
  return (
    <List>
      {club.call && <CallRow link={club.call} />}
      <LinkRow icon="home" title={club.name} detail="Games here count in this club" href={`/c/${club.code}`} />
    </List>
  );
}
