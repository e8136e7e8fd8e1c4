import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { Icon } from "../../kit/Icon";
import { useReply } from "../../kit/useReply";
import { Waiting } from "../../kit/Waiting";
import { withNames } from "../../kit/words";
import { OpenTable } from "./OpenTable";
import type { Chapter, Decision, Frame, Source, Story } from "./story";
import { Tricks } from "./Tricks";
import { placeOf } from "./usePlace";
import { Verdict } from "./Verdict";
import "./stepper.css";

type Props = { source: Source; story: Story; names: string[]; chapter: Chapter; from: number; decisions: Decision[] };

export function Stepper({ source, story, names, chapter, from, decisions }: Props) {
  const frames = useReply<Frame[]>(`${source.path}/hands/${chapter.number}`, { file: source.file });
  const [step, setStep] = useState(from);
  useLayoutEffect(() => setStep(from), [chapter, from]);
  const last = (frames.reply?.length ?? 1) - 1;
  const at = Math.max(0, Math.min(step, last));
  const frame = frames.reply?.[at];
  const decision = decisions.find((each) => each.step === at - 1);
  const [earlier, later] = [-1, 1].map((by) => story.hands[story.hands.indexOf(chapter) + by]);
  const isOver = frame && at === last;

  function move(by: 1 | -1) {
    const beyond = by > 0 ? later : earlier;
    if (frames.reply?.[at + by]) setStep(at + by);
    else if (frame && beyond) location.replace(placeOf(beyond.number));
  }
  useArrowKeys(move);

  // A small screen has room for the seats or for what is above them.
  useEffect(() => {
    if (at > 0) document.querySelector(".stepper-seats")?.scrollIntoView({ block: "nearest" });
  }, [at]);

  return (
    <div class="stepper">
      <select
        class="stepper-hand"
        aria-label="Hand"
        value={chapter.number}
        onChange={(event) => location.replace(placeOf(Number(event.currentTarget.value)))}
      >
        {story.hands.map(({ number, summary }) => (
          <option key={number} value={number}>
            Hand {number}: {summary ? withNames(summary.headline, names) : "unfinished"}
          </option>
        ))}
      </select>
      <div class="stepper-table">
        {frame ? <OpenTable frame={frame} names={names} advised={decision?.best_card} /> : <Waiting on={frames} />}
      </div>
      <div class="stack stepper-side">
        <div class="stepper-dock">
          <div class="stepper-words" role="status">
            {frame && (
              <p>
                <b>{withNames(frame.caption, names)}.</b>{" "}
                {frame.winner !== null && `${names[frame.winner]} takes the trick.`}
              </p>
            )}
            {decision && <Verdict decision={decision} />}
            {isOver && <p>{chapter.summary ? withNames(chapter.summary.detail, names) : "The record stops here."}</p>}
          </div>
          <div class="stepper-controls">
            <Button
              aria-label={at || !earlier ? "Back" : "Previous hand"}
              aria-disabled={!at && !earlier}
              onClick={() => move(-1)}
            >
              <Icon name="back" />
            </Button>
            <input
              type="range"
              aria-label="Step"
              max={last}
              value={at}
              onInput={(event) => setStep(event.currentTarget.valueAsNumber)}
            />
            <Button kind="primary" aria-disabled={isOver && !later} onClick={() => move(1)}>
              {isOver && later ? "Next hand" : "Next"}
            </Button>
          </div>
        </div>
        <Tricks frames={frames.reply ?? []} at={at} names={names} onChoose={setStep} />
      </div>
    </div>
  );
}

function useArrowKeys(move: (by: 1 | -1) => void): void {
  const latest = useRef(move);
  latest.current = move;
  useEffect(() => {
    const pressed = (event: KeyboardEvent) => {
      if (event.altKey || event.metaKey || (event.target as Element).matches("input, select")) return;
      if (event.key === "ArrowRight") latest.current(1);
      if (event.key === "ArrowLeft") latest.current(-1);
    };
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  }, []);
}
