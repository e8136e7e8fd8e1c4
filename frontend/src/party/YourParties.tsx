import { useState } from "preact/hooks";
import { Button } from "../kit/Button";
import { dayName } from "../kit/days";
import { LinkRow, List } from "../kit/LinkRow";
import { Tag } from "../kit/Panel";
import { ui } from "../kit/ui";
import { counted } from "../kit/words";
import type { ListedParty } from "../protocol";

const SHOWN_AT_FIRST = 2;

function newsOf({ status, round, rounds }: ListedParty): string {
  return { lobby: "Not started", playing: `Round ${round} of ${rounds}`, finished: "Finished" }[status];
}

/** For the home page. */
export function YourParties({ parties = [] }: { parties?: ListedParty[] }) {
  const [all, setAll] = useState(false);
  if (!parties.length) return null;
  return (
    <section class={ui.stack}>
      <h2>Your parties</h2>
      <List>
        {(all ? parties : parties.slice(0, SHOWN_AT_FIRST)).map((party) => (
          <LinkRow
            key={party.code}
            href={`/p/${party.code}`}
            icon="people"
            title={party.name}
            detail={`${dayName(new Date(party.changed_at * 1000))} · ${counted(party.players, "player")}${party.host ? " · you host" : ""}`}
          >
            <Tag bright={party.status === "playing"}>{newsOf(party)}</Tag>
          </LinkRow>
        ))}
      </List>
      {parties.length > SHOWN_AT_FIRST && (
        <Button kind="link" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? "Show fewer parties" : `Show all ${parties.length} parties`}
        </Button>
      )}
    </section>
  );
}
