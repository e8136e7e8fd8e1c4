import { useState } from "preact/hooks";
import { api } from "../../kit/api";
import { Button } from "../../kit/Button";
import { LinkRow, List } from "../../kit/LinkRow";
import { lazy } from "../../kit/lazy";
import { Sheet } from "../../kit/Sheet";
import { ui } from "../../kit/ui";
import { isolated, listed } from "../../kit/words";
import { type ClubProps, routeOf, rulesOf } from "../club";
import { Leaving } from "../members/Leaving";
import { OneLine } from "../members/OneLine";
import { Toggle } from "./Toggle";

const TableForm = lazy(() => import("../../pages/form/TableForm"));

export function ClubSettings({ club, again, onClose }: ClubProps & { onClose: () => void }) {
  const [step, setStep] = useState<"rules" | "leaving">();
  const keepers = club.members.filter(({ keeper }) => keeper).map(({ name }) => isolated(name));
  const done = () => {
    onClose();
    again();
  };
  if (step === "leaving") return <Leaving club={club} onClose={onClose} />;
  if (step === "rules") {
    return (
      <Sheet title="House rules" onClose={onClose}>
        <p class={ui.muted}>New tables start from these. Their players can still change them.</p>
        <TableForm
          initial={rulesOf(club.house_rules)}
          submitLabel="Save the house rules"
          onSubmit={(house_rules) => api(routeOf(club, "/settings"), { house_rules }).then(done)}
        />
      </Sheet>
    );
  }
  return (
    <Sheet title="Club settings" onClose={onClose}>
      {club.keeper ? (
        <>
          <List>
            <LinkRow
              icon="book"
              title="House rules"
              detail={club.house_rules_in_words}
              onClick={() => setStep("rules")}
            />
          </List>
          <Toggle
            {...{ club, again }}
            route="/settings"
            field="closed"
            label="Closed"
            help="A newcomer needs a keeper’s yes. Otherwise anyone with the link can join."
            value={club.closed}
          />
          <OneLine
            club={club}
            route="/settings"
            label="Name of the club"
            action="Rename"
            was={club.name}
            onDone={done}
          />
        </>
      ) : (
        <>
          <p>
            <b>House rules:</b> {club.house_rules_in_words}
          </p>
          <p>{club.closed ? "A newcomer needs a keeper’s yes." : "Anyone with the link can join."}</p>
          <p class={ui.muted}>To change either, ask a keeper: {listed(keepers)}.</p>
        </>
      )}
      <Button onClick={() => setStep("leaving")}>Leave the club</Button>
    </Sheet>
  );
}
