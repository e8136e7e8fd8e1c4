import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { Pick } from "../../kit/fields";
import { Sheet } from "../../kit/Sheet";
import { cx, ui } from "../../kit/ui";
import { Join } from "../guest/Join";
import { Names } from "../Names";
import shared from "../party.module.css";
import { ResultLinks } from "../results/ResultLinks";
import { Standings } from "../results/Standings";
import { useRoom } from "../room";
import { Send } from "../Send";
import styles from "./host.module.css";
import { Now } from "./Now";
import { Players } from "./Players";
import { Tables } from "./Tables";
import { Tools } from "./Tools";

const TABS = ["Players", "Standings", "More"] as const;

/** What to do now and the tables on one side, and the people and everything else on the other. */
export default function Host() {
  const { party } = useRoom();
  const { status, round, me } = party;
  const [chosen, choose] = useState<(typeof TABS)[number]>();
  const [joining, join] = useState(false);
  const tabs = TABS.filter((tab) => round || tab !== "Standings");
  const tab = tabs.find((each) => each === chosen) ?? (status === "finished" && round ? "Standings" : "Players");
  return (
    <>
      <Claims />
      <div class={styles.columns}>
        <div class={ui.stack}>
          <Now />
          {round > 0 && <Tables key={round} />}
        </div>
        <div class={ui.stack}>
          <div class={styles.tabs}>
            <Pick label="Show" choices={tabs.map((value) => ({ value, label: value }))} value={tab} onChange={choose} />
          </div>
          {tab === "Players" && (
            <Players>
              {me === null && status !== "finished" && <Button onClick={() => join(true)}>I’m playing too</Button>}
            </Players>
          )}
          {tab === "Standings" && (
            <>
              <ResultLinks standings={false} />
              <Standings />
            </>
          )}
          {tab === "More" && <Tools />}
        </div>
      </div>
      {joining && me === null && (
        <Sheet title="Play too" onClose={() => join(false)}>
          <Join />
        </Sheet>
      )}
    </>
  );
}

/** The oldest request for a name. The rest wait their turn. */
function Claims() {
  const { party, who } = useRoom();
  const [asked, ...rest] = party.claims;
  if (!asked) return null;
  const { claim, player, word } = asked;
  return (
    <section key={claim} class={cx(ui.stack, shared.notice, styles.claim)} aria-label="A request" data-part="claim">
      <p role="alert">
        Someone says they are{" "}
        <b>
          <Names of={[player]} />
        </b>
        . Ask them: does their screen say <b translate={false}>{word}</b>?
        {!who(player).no_phone && " A yes takes the name from the browser that has it now."}
        {rest.length > 0 && ` (${rest.length} more to answer.)`}
      </p>
      <div class={ui.pair}>
        <Send kind="primary" message={{ type: "answer", claim, yes: true }}>
          Yes, it’s them
        </Send>
        <Send message={{ type: "answer", claim, yes: false }}>No</Send>
      </div>
    </section>
  );
}
