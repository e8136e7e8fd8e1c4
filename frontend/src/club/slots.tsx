import { Switches } from "../notifications/Switches";
import type { ClubProps } from "./club";
import { NextGameSection } from "./plans/NextGameSection";
import { Section } from "./Section";

/** What is coming up: straight under the tables. */
export function Plans(props: ClubProps) {
  return <NextGameSection {...props} />;
}

/** What has been played. */
export function Record(_: ClubProps) {
  return null;
}

/** A member's own choices, at the foot of the page. */
export function OwnChoices({ club }: ClubProps) {
  return (
    <Section title="Notifications">
      <Switches club={club.code} />
    </Section>
  );
}
