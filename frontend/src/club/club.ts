import { api } from "../kit/api";
import { useTask } from "../kit/useTask";
import type { ClubMember, ClubReply, HouseRules, Options } from "../protocol";

/** What every section of the club's page is given. `again` fetches the club afresh, after a change. */
export type ClubProps = { club: ClubReply; again: () => void };

export function routeOf({ code }: { code: string }, route = ""): string {
  return `/api/clubs/${code}${route}`;
}

export function ownMember({ members, me }: ClubReply): ClubMember {
  return members.find(({ id }) => id === me) as ClubMember;
}

/** Posts one change at a time and then calls `onDone`, keeping any refusal to show. */
export function usePost(club: { code: string }, onDone: () => void) {
  const task = useTask();
  return { ...task, post: (route: string, body = {}) => task.run(() => api(routeOf(club, route), body).then(onDone)) };
}

export function rulesOf({ options, ...rest }: HouseRules) {
  return { ...rest, options: options as Options };
}
