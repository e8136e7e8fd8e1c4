import type { ClubProps } from "./club";

/** What is coming up: straight under the tables. */
export function Plans(_: ClubProps) {
  return null;
}

/** What has been played. */
export function Record(_: ClubProps) {
  return null;
}

/** A member's own choices, at the foot of the page. */
export function OwnChoices(_: ClubProps) {
  return null;
}
