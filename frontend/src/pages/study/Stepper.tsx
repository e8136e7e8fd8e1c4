import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../kit/Button";
import { Select } from "../../kit/fields";
import { Icon } from "../../kit/Icon";
import { ui } from "../../kit/ui";
import { useReply } from "../../kit/useReply";
import { Waiting } from "../../kit/Waiting";
import { withNames } from "../../kit/words";
import type { Chapter, Frame, Story } from "../../protocol";
import { OpenTable } from "./OpenTable";
import styles from "./Stepper.module.css";
import { seatsIn } from "./seats";
import type { Source } from "./source";
import { Tricks } from "./Tricks";
import type { Place } from "./usePlace";
import type { Judged } from "./useReviews";
import { Verdict } from "./Verdict";

type Props = {
  source: Source;
  story: Story;
  chapter: Chapter;
  step: number;
  /** The seat to draw nearest. */
  bottom: number;
  judged?: Judged;
  go: (change: Partial<Place>) => void;
  children: ComponentChildren;
};

export function Stepper({ source, story, chapter, step, bottom, judged, go, children }: Props) {
  const fetched = useReply<Frame[]>(`${source.path}/hands/${chapter.number}`, { file: source.file });
  const frames = fetched.reply ?? [];
  const { seats, names } = seatsIn(story, chapter);
  const last = Math.max(0, frames.length - 1);
  const at = Math.min(step, last);
  const [dealt, frame] = [frames[0], frames[at]];
  const decision = judged?.decisions.find((each) => each.step === at - 1);
  const [earlier, later] = [-1, 1].map((by) => story.hands[story.hands.indexOf(chapter) + by]);
  const isOver = Boolean(frame) && at === last;
  const [table, dock] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];

  const goTo = (next: number) => go({ hand: chapter.number, step: next });
  function move(by: 1 | -1) {
    const beyond = by > 0 ? later : earlier;
    if (frames[at + by]) goTo(at + by);
    else if (frame && beyond) go({ hand: beyond.number, step: 0 });
  }
  useArrowKeys(move);

  // A small screen has room for the seats or for what is above them, and the controls lie over its foot.
  useEffect(() => {
    const shown = table.current?.querySelector<HTMLElement>("[data-part=open-seats]");
    if (!shown || !dock.current) return;
    const beneath = dock.current.getBoundingClientRect().left < shown.getBoundingClientRect().right;
    if (!at && (!beneath || story.warnings.length)) return;
    shown.style.scrollMarginBottom = beneath ? `${dock.current.offsetHeight}px` : "0";
    shown.scrollIntoView({ block: "nearest" });
  }, [at, decision, dealt]);

  const choices = story.hands.map((each) => {
    const headline = each.summary ? withNames(each.summary.headline, seatsIn(story, each).names) : "unfinished";
    return { value: each.number, label: `Hand ${each.number}: ${headline}` };
  });
  return (
    <div class={styles.stepper}>
      <div class={styles.hand}>
        <Select label="Hand" choices={choices} value={chapter.number} onChange={(hand) => go({ hand, step: 0 })} />
      </div>
      <div class={styles.table} ref={table}>
        {frame && dealt ? (
          <OpenTable
            frame={frame}
            dealt={dealt}
            seats={seats}
            names={names}
            bottom={bottom}
            advised={adviceIn(decision)}
            isScored={isOver && Boolean(chapter.summary)}
          />
        ) : (
          <Waiting on={fetched} />
        )}
      </div>
      <div class={styles.dock} ref={dock} data-part="step-dock">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text must scroll by keyboard */}
        <div class={styles.words} role="status" tabIndex={0} data-part="step-words">
          {frame && <Caption frame={frame} names={names} />}
          {decision && judged && <Verdict decision={decision} seat={judged.seat} names={names} />}
          {isOver && <Ending chapter={chapter} names={names} />}
        </div>
        <div class={styles.controls}>
          <Button
            aria-label={at || !earlier ? "Back" : "Previous hand"}
            aria-disabled={!at && !earlier}
            data-repeats
            onClick={() => move(-1)}
          >
            <Icon name="back" />
          </Button>
          <input
            type="range"
            aria-label="Step"
            max={last}
            value={at}
            data-repeats
            onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
          />
          {/* Quick taps run through a hand, and stop at its end. */}
          <Button
            kind="primary"
            aria-disabled={isOver && !later}
            data-repeats={isOver ? undefined : true}
            onClick={() => move(1)}
          >
            {isOver && later ? "Next hand" : "Next"}
          </Button>
        </div>
      </div>
      <div class={`${ui.stack} ${styles.more}`}>
        <Tricks frames={frames} at={at} seats={seats} names={names} onChoose={goTo} />
        {children}
      </div>
    </div>
  );
}

/** The card that Sharp would have parted with instead. */
function adviceIn(decision?: Judged["decisions"][number]): string | null {
  return decision && decision.verdict !== "same" ? decision.best_card : null;
}

function Caption({ frame: { caption, winner, claimer }, names }: { frame: Frame; names: string[] }) {
  return (
    <p>
      <b>{withNames(caption, names)}.</b> {winner !== null && `${names[winner]} takes the trick.`}{" "}
      {claimer !== null && <span class={ui.muted}>{names[claimer]} claimed the rest, so this played itself.</span>}
    </p>
  );
}

function Ending({ chapter: { summary }, names }: { chapter: Chapter; names: string[] }) {
  const words = summary ? withNames(`${summary.detail} ${summary.verdict}`, names) : "The record stops here.";
  return <p class={styles.ending}>{words}</p>;
}

function useArrowKeys(move: (by: 1 | -1) => void): void {
  const latest = useRef(move);
  latest.current = move;
  useEffect(() => {
    const pressed = (event: KeyboardEvent) => {
      if (event.altKey || event.metaKey || document.activeElement?.matches("[type=range], select")) return;
      if (event.key === "ArrowRight") latest.current(1);
      if (event.key === "ArrowLeft") latest.current(-1);
    };
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  }, []);
}
