import type { ClubReply } from "../protocol";

/** What every section of the club's page is given. `again` fetches the club afresh, after a change. */
export type ClubProps = { club: ClubReply; again: () => void };

export function routeOf({ code }: { code: string }, route = ""): string {
  return `/api/clubs/${code}${route}`;
}
