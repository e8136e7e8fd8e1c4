import { Switches } from "../notifications/Switches";
import type { ClubProps } from "./club";
import { NextGameSection } from "./plans/NextGameSection";
import { Section } from "./Section";
import { Summary } from "./standings/Summary";

/** What is coming up: straight under the tables. */
export function Plans(props: ClubProps) {
  return <NextGameSection {...props} />;
}

/** What has been played. */
export function Record(props: ClubProps) {
  return <Summary {...props} />;
}

/** A member's own choices, at the foot of the page. */
export function OwnChoices({ club }: ClubProps) {
  return (
    <Section title="Notifications">
      <Switches club={club.code} />
    </Section>
  );
}
