import type { ComponentChildren } from "preact";
import { Button } from "../../kit/Button";
import { Figures } from "../../kit/Figures";
import { Fold } from "../../kit/fields";
import { Panel } from "../../kit/Panel";
import { cx, ui } from "../../kit/ui";
import { Refusal } from "../../kit/Waiting";
import { counted, isolated, listed, withNames } from "../../kit/words";
import type { Chapter, Decision, Story } from "../../protocol";
import { TryAgain } from "../puzzles/TryAgain";
import { Moment } from "./Moment";
import styles from "./Review.module.css";
import { seatsIn } from "./seats";
import { addressOf } from "./usePlace";
import type { Judged, Reviews } from "./useReviews";
import { points, VERDICTS, Verdict, VerdictTag } from "./Verdict";

const NAMED = 3;

type Whose = { story: Story; player: number };
type Findings = Whose & { judged: Judged[] };

export function Review({
  story,
  player,
  reviews,
  children,
}: Whose & { reviews: Reviews; children: ComponentChildren }) {
  const { total, judged, error, again } = reviews;
  const ready = judged.length === total;
  const decided = ready && judged.some(({ decisions }) => decisions.length);
  return (
    <div class={styles.review}>
      <div class={ui.stack}>
        {children}
        {!ready && !error && (
          <label class={styles.progress}>
            Sharp is on hand {judged.length + 1} of {total}…
            <progress max={total} value={judged.length} />
          </label>
        )}
        <Refusal text={error?.message} />
        {error && <Button onClick={again}>Try again</Button>}
        <p class={ui.unseen} role="status">
          {ready && "The review is ready."}
        </p>
        {ready && <LeftOut story={story} player={player} judged={judged} />}
        {decided && <LuckAndPlay judged={judged} />}
      </div>
      {decided && (
        <div class={styles.findings}>
          <TryAgain story={story} player={player} judged={judged} />
          <TurningPoints story={story} player={player} judged={judged} />
          <HandByHand story={story} player={player} judged={judged} />
        </div>
      )}
    </div>
  );
}

function sum(amounts: number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

function gain(amount: number): string {
  return Number(points(amount)) ? `${amount < 0 ? "−" : "+"}${points(amount)}` : "0";
}

function givenUp(decisions: Decision[]): number {
  return sum(decisions.filter(({ verdict }) => verdict === "slip" || verdict === "mattered").map(({ cost }) => cost));
}

/** "hand 2", "hands 2 and 5" or "hands 1 to 6" */
function handsCalled(chapters: Chapter[]): string {
  const numbers = chapters.map(({ number }) => number);
  const [first = 0, last = 0] = [numbers[0], numbers.at(-1)];
  if (numbers.length > 2 && last - first + 1 === numbers.length) return `hands ${first} to ${last}`;
  return `hand${numbers.length > 1 ? "s" : ""} ${listed(numbers.map(String))}`;
}

function linkTo(chapter: Chapter, { step }: Decision, player: number): string {
  return addressOf({ review: false, hand: chapter.number, step: step + 1, player, verdicts: true });
}

/** What the review does not cover, and why. */
function LeftOut({ story, player, judged }: Findings) {
  const name = isolated(story.cast[player]?.name ?? "");
  const [subject, object] = player === story.me ? ["You", "you"] : [name, name];
  const absent = story.hands.filter(({ seating }) => !seating.includes(player));
  const unknown = story.hands.filter(
    (hand) => !absent.includes(hand) && !judged.some(({ chapter }) => chapter === hand),
  );
  const stoodIn = judged.filter(({ stood_in }) => stood_in).map(({ chapter }) => chapter);
  const undecided = judged.length > 0 && judged.every(({ decisions }) => !decisions.length);
  const lines = [
    absent.length && `${subject} did not play ${handsCalled(absent)}.`,
    unknown.length && `The record does not give ${name}’s cards in ${handsCalled(unknown)}.`,
    undecided && stoodIn.length && `A bot played these for ${object}, so there is nothing to review.`,
    undecided && !stoodIn.length && `${subject} had no choice to make, so there is nothing to review.`,
    !undecided &&
      stoodIn.length &&
      `A bot stood in for ${object} in ${handsCalled(stoodIn)}. Its choices are left out.`,
  ].filter(Boolean);
  return lines.length ? <Panel data-part="left-out">{lines.join(" ")}</Panel> : null;
}

function luckIn({ luck, stood_in }: Judged): number | null {
  return stood_in ? null : luck;
}

function LuckAndPlay({ judged }: { judged: Judged[] }) {
  const decisions = judged.flatMap((hand) => hand.decisions);
  const lucks = judged.flatMap((hand) => luckIn(hand) ?? []);
  const verdicts = (Object.keys(VERDICTS) as Decision["verdict"][])
    .map((verdict) => ({ verdict, count: decisions.filter((each) => each.verdict === verdict).length }))
    .filter(({ count }) => count);
  const luck = { label: "Luck", value: gain(sum(lucks)), detail: "points, against average cards" };
  const play = { label: "Play", value: gain(-givenUp(decisions)), detail: "points, against Sharp’s choices" };
  return (
    <>
      <Figures figures={lucks.length ? [luck, play] : [play]} />
      <section class={styles.verdicts}>
        <h2>{counted(decisions.length, "decision")}</h2>
        <div class={styles.bar} aria-hidden="true">
          {verdicts.map(({ verdict, count }) => (
            <span key={verdict} data-verdict={verdict} style={{ flexGrow: count }} />
          ))}
        </div>
        <p class={ui.row}>
          {verdicts.map(({ verdict, count }) => (
            <VerdictTag key={verdict} verdict={verdict}>{`${VERDICTS[verdict]}: ${count}`}</VerdictTag>
          ))}
        </p>
      </section>
      <p class={cx(ui.muted, ui.small)}>
        Sharp is the strongest bot. It saw only what this seat could see, and tried each choice against many ways that
        the other cards might lie. Points are averages, not what happened, and a plus is always good.
      </p>
    </>
  );
}

function TurningPoints({ story, player, judged }: Findings) {
  const worst = judged
    .flatMap(({ chapter, seat, decisions }) => decisions.map((decision) => ({ chapter, seat, decision })))
    .filter(({ decision }) => decision.verdict === "mattered")
    .sort((one, other) => other.decision.cost - one.decision.cost)
    .slice(0, NAMED);
  return (
    <section class={ui.stack}>
      <h2>What mattered most</h2>
      {worst.length === 0 && <Panel>No decision cost much. Well played.</Panel>}
      {worst.map((moment) => {
        const href = linkTo(moment.chapter, moment.decision, player);
        return <Moment key={href} story={story} href={href} {...moment} />;
      })}
    </section>
  );
}

function HandByHand({ story, player, judged }: Findings) {
  return (
    <section class={styles.hands} data-part="every-decision">
      <h2>Every decision</h2>
      {judged.map((hand) => {
        const { chapter, seat, decisions, stood_in } = hand;
        const [{ names }, luck] = [seatsIn(story, chapter), luckIn(hand)];
        const notes = [
          stood_in && "a bot stood in",
          luck !== null && `luck ${gain(luck)}`,
          decisions.length && `play ${gain(-givenUp(decisions))}`,
        ];
        return (
          <Fold key={chapter.number} title={`Hand ${chapter.number}`} note={notes.filter(Boolean).join(" · ")}>
            {decisions.length === 0 && (
              <p>{stood_in ? "The bot made every choice." : "There was nothing to decide."}</p>
            )}
            {decisions.map((decision) => (
              <div key={decision.step} class={styles.decision}>
                <a href={linkTo(chapter, decision, player)}>{withNames(decision.did, names)}</a>
                <Verdict decision={decision} seat={seat} names={names} />
              </div>
            ))}
          </Fold>
        );
      })}
    </section>
  );
}
