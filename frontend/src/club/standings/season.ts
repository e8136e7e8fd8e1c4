import { isolated, listed } from "../../kit/words";
import type { ClubResult, ResultSide, SeasonReply } from "../../protocol";
import { type ClubProps, routeOf } from "../club";

/** A club, and one of its seasons. */
export type SeasonProps = ClubProps & SeasonReply;

export function seasonRoute({ club, season }: Pick<SeasonProps, "club" | "season">, route = ""): string {
  return routeOf(club, `/seasons/${season.id}${route}`);
}

export function dateOf(seconds: number): Date {
  return new Date(seconds * 1000);
}

export function percent(part: number, whole: number): string {
  return `${Math.round((100 * part) / whole)}%`;
}

/** "Ann and a guest" */
export function namesOf({ players }: ResultSide): string {
  const others = (noun: string, bot: boolean) => {
    const count = players.filter((each) => each.member === null && each.bot === bot).length;
    return count ? [count > 1 ? `${count} ${noun}s` : `a ${noun}`] : [];
  };
  const members = players.filter((each) => each.member !== null).map((each) => isolated(each.name ?? ""));
  return listed([...members, ...others("guest", false), ...others("bot", true)]).replace(/^a (?=guest|bot)/, "A ");
}

export function sourceOf({ source, title, round }: ClubResult): string {
  return { cards: "Real cards", phones: `${title} on phones`, party: `${isolated(title)}, round ${round}` }[source];
}
