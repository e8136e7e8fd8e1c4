import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { Name } from "../../kit/Face";
import { LinkRow, List } from "../../kit/LinkRow";
import { Sheet } from "../../kit/Sheet";
import { isolated } from "../../kit/words";
import type { ClubMember } from "../../protocol";
import type { ClubProps } from "../club";
import { Toggle } from "../keeping/Toggle";
import { Vouching } from "../keeping/Vouching";
import { Leaving } from "./Leaving";
import { OneLine } from "./OneLine";
import { Sure } from "./Sure";

type Props = ClubProps & { member: ClubMember; onClose: () => void };

/** What a member can do about themselves, and a keeper about anyone. */
export function MemberSheet({ club, again, member, onClose }: Props) {
  const [step, setStep] = useState<"going" | "vouching">();
  const own = member.id === club.me;
  const route = `/members/${member.id}`;
  const done = () => {
    onClose();
    again();
  };
  if (step === "vouching") return <Vouching {...{ club, member, onClose }} onDone={done} />;
  if (step === "going" && own) return <Leaving club={club} onClose={onClose} />;
  if (step === "going") {
    return (
      <Sure
        {...{ club, onClose }}
        title={`Remove ${isolated(member.name)}?`}
        action="Remove"
        route={`${route}/remove`}
        onDone={done}
      >
        <p>
          <Name name={member.name} /> will no longer see the club. The games they played stay in its records.
        </p>
        {member.phone && !club.closed && (
          <p>The club is open, so they could join again from another browser. You can close it in its settings.</p>
        )}
      </Sure>
    );
  }
  return (
    <Sheet title={own ? "You" : member.name} onClose={onClose}>
      <OneLine
        club={club}
        route={own ? "/name" : `${route}/name`}
        label="Name in this club"
        action="Rename"
        was={member.name}
        onDone={done}
      />
      {club.keeper && member.phone && (
        <Toggle
          {...{ club, again }}
          route={`${route}/keeper`}
          field="keeper"
          label="Keeper"
          help="Keepers let people in, set the house rules and put results right."
          value={member.keeper}
        />
      )}
      {club.keeper && !own && (
        <List>
          <LinkRow
            icon="undo"
            title={member.phone ? "They have a new phone" : "They have a phone now"}
            detail="Move their place and record to it"
            onClick={() => setStep("vouching")}
          />
        </List>
      )}
      <Button onClick={() => setStep("going")}>{own ? "Leave the club" : "Remove from the club"}</Button>
    </Sheet>
  );
}
