import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { ApiError } from "../kit/api";
import { Button } from "../kit/Button";
import { ui } from "../kit/ui";
import { useTask } from "../kit/useTask";
import type { LessonReply, LessonStep } from "../protocol";
import { offerFocus } from "../table/device";
import { Scoreline } from "../table/scores/Scoreline";
import { type Showing, Staged } from "../table/staged/Staged";
import { StagedBar } from "../table/staged/StagedBar";
import { BackToTable } from "./BackToTable";
import { bookmark } from "./bookmarks";
import { FirstGame } from "./FirstGame";
import { June } from "./June";
import styles from "./Lesson.module.css";
import { WAITING_TABLE, withTable } from "./waitingTable";

/** Where to carry on. A hand's summary comes only of its last card, so that is played again. */
function resumed({ steps, step }: LessonReply): number {
  const kept: number = history.state?.step ?? step;
  const place = steps[kept] ? kept : 0;
  return steps[place]?.table.view?.turn === null && place < steps.length - 1 ? place - 1 : place;
}

export function Lesson({ lesson, goOn }: { lesson: LessonReply; goOn(to: number): Promise<void> }) {
  const { number, of, title, steps } = lesson;
  const start = useMemo(() => resumed(lesson), [lesson]);
  const [reached, reach] = useState({ lesson, place: start });
  const place = reached.lesson === lesson ? reached.place : start;
  const step = steps[place] as LessonStep;
  const last = place === steps.length - 1;
  const leaving = useTask();

  const table = useMemo(() => (place === start ? { ...step.table, events: null } : step.table), [step]);

  function next() {
    reach({ lesson, place: place + 1 });
    bookmark(number, place + 1);
  }

  async function answer(action: string) {
    if (action !== step.answer) throw new ApiError("not_that", step.wrong[action] ?? "");
    next();
  }

  function talk({ scene, settled, objection }: Showing) {
    const correction = leaving.error || objection;
    if (correction) return <June words={correction} correcting />;
    // She never speaks of a card that has yet to land.
    const { words, cards } = settled || !table.events ? step : (steps[place - 1] as LessonStep);
    const pleased = settled && steps[place - 1]?.answer && (scene.view.winning ?? 0) % 2 === 0;
    return <June words={words} cards={cards} mood={pleased ? "glad" : undefined} />;
  }

  function buttons({ settled }: Showing) {
    if (!settled || step.answer) return null;
    if (!last) return <Onward key={place} label="Next" onClick={next} />;
    if (number === of) return <Graduation />;
    return <Onward label="Next lesson" busy={leaving.busy} onClick={() => leaving.run(() => goOn(number + 1))} />;
  }

  const bar = ({ scene }: Showing) => (
    <StagedBar
      back={{ href: withTable("/learn"), label: "All the lessons" }}
      aside={WAITING_TABLE && <BackToTable code={WAITING_TABLE} />}
    >
      <div class={step.keeps_score ? ui.unseen : styles.title}>
        <h2>{WAITING_TABLE ? `Lesson ${number} of ${of}` : `${number} of ${of} · ${title}`}</h2>
        <progress value={place} max={steps.length - 1} aria-label="This lesson" />
      </div>
      {step.keeps_score && <Scoreline view={scene.view} />}
    </StagedBar>
  );

  // The first lesson's tricks have no trump, which is a word for the second.
  const trumpless = table.view?.trump === "N";
  return (
    <main class={styles.lesson} data-trumpless={trumpless || undefined} data-step={`${number}.${place}`}>
      <Staged {...{ table, bar, talk, buttons }} help={step.offers_help} onAct={answer} onNextHand={next} />
    </main>
  );
}

function Onward({ label, busy, onClick }: { label: string; busy?: boolean; onClick(): void }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => offerFocus(box.current, "button"), []);
  return (
    <div class={styles.onward} ref={box}>
      <Button kind="primary" data-part="onward" aria-busy={busy} onClick={onClick}>
        {label}
      </Button>
    </div>
  );
}

function Graduation() {
  useEffect(() => void import("../table/scores/confetti").then(({ cheer }) => cheer()), []);
  return (
    <div class={styles.onward}>
      <FirstGame />
    </div>
  );
}
