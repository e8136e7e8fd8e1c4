import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { Face, Faces, Name } from "../../kit/Face";
import { Fold } from "../../kit/fields";
import { Mat } from "../../kit/Panel";
import { Sheet } from "../../kit/Sheet";
import { cx, ui } from "../../kit/ui";
import { counted } from "../../kit/words";
import { Names } from "../Names";
import styles from "../party.module.css";
import { Podium } from "../results/Podium";
import { ResultLinks } from "../results/ResultLinks";
import { Standings } from "../results/Standings";
import { useRoom } from "../room";
import { Send } from "../Send";
import { present, stageOf, termsOf } from "../words";
import { Claiming, FindName, Join } from "./Join";
import { OwnRound } from "./OwnRound";
import { PartnerField, PlayerForm } from "./PlayerForm";

const FACES_SHOWN = 5;

/** One thing at a time. */
export function Guest() {
  const { party, who } = useRoom();
  const { me, my_claim, replaced, status } = party;
  const [editing, edit] = useState(false);
  if (my_claim && !my_claim.refused) return <Claiming claim={my_claim} />;
  return (
    <>
      {my_claim && (
        <div class={cx(ui.stack, styles.notice)}>
          <p role="alert">
            The host did not agree that you are <Names of={[my_claim.player]} />. Have a word with them.
          </p>
          <Send message={{ type: "withdraw" }}>OK</Send>
        </div>
      )}
      {replaced !== null && me === null && !my_claim && (
        <div class={cx(ui.stack, styles.notice)}>
          <p role="alert">
            The host moved <Names of={[replaced]} /> to another browser, so this one is no longer playing.
          </p>
          <Send message={{ type: "claim", player: replaced }}>Ask to move back here</Send>
        </div>
      )}
      {status === "finished" ? (
        <>
          <h2 class={styles.stage}>{stageOf(party)}</h2>
          <Podium />
          <ResultLinks standings={false} />
          <Standings />
        </>
      ) : me === null ? (
        <>
          <Welcome />
          <Join />
          <ResultLinks />
        </>
      ) : (
        <>
          {status === "lobby" ? <Arrived /> : <h2 class={styles.stage}>{stageOf(party)}</h2>}
          {status === "playing" && <OwnRound />}
          <ResultLinks />
          <div class={styles.links}>
            <Button kind="link" onClick={() => edit(true)}>
              {who(me).left ? "Change your name" : "Change your name, or leave"}
            </Button>
          </div>
        </>
      )}
      {editing && me !== null && (
        <Sheet title="You" onClose={() => edit(false)}>
          <PlayerForm player={who(me)} onDone={() => edit(false)} />
          {status === "lobby" && party.players.length > 1 && (
            <Fold title="On the list under another name?">
              <FindName onDone={() => edit(false)} />
            </Fold>
          )}
        </Sheet>
      )}
    </>
  );
}

function Welcome() {
  const { party } = useRoom();
  const { round, settings } = party;
  const here = present(party);
  const late = round < settings.rounds ? `You would play from round ${round + 1}.` : "The last round has started.";
  return (
    <Mat class={styles.news}>
      {here.length > 0 && <Faces class={styles.company} of={here.slice(0, FACES_SHOWN)} />}
      <h2>Come and play Euchre</h2>
      <p>
        {termsOf(settings)} {round > 0 && late}
      </p>
    </Mat>
  );
}

function Arrived() {
  const { party, who } = useRoom();
  const you = who(party.me);
  if (you.left) return <OwnRound />;
  return (
    <>
      <Mat class={styles.news} role="status">
        <Face {...you} mood="glad" />
        <h2>
          You’re in, <Name name={you.name} />
        </h2>
        <p>
          When the host starts, this page{" "}
          {party.settings.cards === "real" ? "says where to sit" : "takes you to your table"}.
        </p>
      </Mat>
      <PartnerField player={you} />
      <p class={styles.aside}>
        {counted(present(party).length, "player")} so far. {termsOf(party.settings)}
      </p>
    </>
  );
}
