import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { counted } from "../../kit/words";
import type { Explanation, Question, View } from "../../protocol";
import { seatedAt } from "../../table/game/cast";
import { Scoreline } from "../../table/scores/Scoreline";
import { Staged } from "../../table/staged/Staged";
import { StagedBar } from "../../table/staged/StagedBar";
import styles from "./Posed.module.css";
import { SoFar } from "./SoFar";
import { headline, scored } from "./verdicts";

type Props = {
  title: string;
  back: { href: string; label: string };
  question: Question;
  given?: Explanation;
  onAnswer(action: string): Promise<void>;
  onWatched(): void;
};

/** What a puzzle is played for. Its game is always Euchre, at 0-0. */
function stakes({ tricks, makers, seat }: View): string {
  const [ours = 0, theirs = 0] = [0, 1].map((turn) =>
    tricks.reduce((sum, count, each) => sum + ((each + turn) % 2 === Number(seat) % 2 ? count : 0), 0),
  );
  const needed = counted(3 - ours, "more trick");
  if (!makers.includes(Number(seat))) {
    return ours ? `${needed} to euchre them.` : theirs < 3 ? "Stop the march, or euchre them." : "Stop the march.";
  }
  if (ours >= 3) return "Can you take all five?";
  return theirs ? `You need ${needed}.` : `You need ${3 - ours} more, or ${5 - ours} to march.`;
}

/** The question at the real table, where the answer is then played out. */
export function Posed({ title, back, question, given, onAnswer, onWatched }: Props) {
  const [recalling, setRecalling] = useState(false);
  const view = question.table.view as View;
  const asked = question.level ? ["One card is best.", stakes(view)] : ["Your second try.", "Bots play the rest."];
  const watching = question.level || given?.is_real_deal ? "Watch it play out." : "Watch it in a similar deal.";
  const line = given?.lines.find(({ action }) => action === given.action);
  const told = (settled: boolean) => (!line ? asked[1] : settled ? scored(line, seatedAt(question.table)) : watching);
  return (
    <main>
      <Staged
        table={given?.played_out ?? question.table}
        onAct={onAnswer}
        bar={({ scene }) => (
          <StagedBar back={back}>
            {question.level ? <b class={styles.title}>{title}</b> : <Scoreline view={scene.view} />}
          </StagedBar>
        )}
        talk={({ settled, objection }) => (
          <div class={styles.talk} data-surface="paper" data-part="puzzle-talk" data-verdict={given?.verdict}>
            <p role="status">
              {objection || (
                <>
                  <b>{given ? headline(given) : asked[0]}</b> {told(settled)}
                </>
              )}
            </p>
            {given ? (
              <Button kind="primary" onClick={onWatched}>
                See why
              </Button>
            ) : (
              <Button onClick={() => setRecalling(true)}>Hand so far</Button>
            )}
          </div>
        )}
      />
      {recalling && <SoFar question={question} onClose={() => setRecalling(false)} />}
    </main>
  );
}
