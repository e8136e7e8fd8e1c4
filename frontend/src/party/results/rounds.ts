import { useReply } from "../../kit/useReply";
import type { Party, PartyRounds } from "../../protocol";
import { useRoom } from "../room";

export function roundsOver({ round, round_over }: Party): number {
  return round_over ? round : Math.max(0, round - 1);
}

/** Every round so far, fetched afresh when a score changes. */
export function useRounds(wanted = true) {
  const { party } = useRoom();
  // A correction in duplicate moves no standing, so a host follows every change.
  const version = party.host ? party : JSON.stringify([party.round, party.standings]);
  return useReply<PartyRounds>(wanted ? `/api/parties/${party.code}/rounds` : null, { version });
}
