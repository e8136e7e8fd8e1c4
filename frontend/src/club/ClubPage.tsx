import { Page } from "../kit/Page";
import { useReply } from "../kit/useReply";
import { Waiting } from "../kit/Waiting";
import type { ClubReply } from "../protocol";
import { OwnChoices, Plans, Record } from "./slots";

export default function ClubPage({ params: [code] }: { params: string[] }) {
  const club = useReply<ClubReply>(`/api/clubs/${code}`, { live: true });
  const props = club.reply && { club: club.reply, again: club.again };
  return (
    <Page title={club.reply?.name ?? "Club"}>
      {props ? (
        <>
          <Plans {...props} />
          <Record {...props} />
          <OwnChoices {...props} />
        </>
      ) : (
        <Waiting on={club} />
      )}
    </Page>
  );
}
