import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../kit/Button";
import { dayName } from "../../kit/days";
import { Switch } from "../../kit/fields";
import { Panel } from "../../kit/Panel";
import { cx, ui } from "../../kit/ui";
import { Refusal } from "../../kit/Waiting";
import { isolated } from "../../kit/words";
import type { Chapter, Story } from "../../protocol";
import { Review } from "./Review";
import { Standings } from "./Standings";
import { Stepper } from "./Stepper";
import styles from "./Study.module.css";
import type { Source } from "./source";
import { addressOf, usePlace } from "./usePlace";
import { type Reviews, useReviews } from "./useReviews";
import { WhosePlay } from "./WhosePlay";

const PROGRESS = {
  playing: "This game is still being played. These are its finished hands.",
  abandoned: "This game was ended early, so nobody won it.",
  finished: "",
};

/** The reader, or else someone on their device, or else whoever's cards are given most often. */
function firstPlayer({ me, mine, cast, hands }: Story): number {
  const known = cast.map(
    (_, member) => hands.filter((hand) => hand.known.includes(hand.seating.indexOf(member))).length,
  );
  return me ?? hands.at(-1)?.seating[mine[0] ?? -1] ?? known.indexOf(Math.max(...known));
}

/** A game's finished hands: to step through, and to have reviewed. */
export function Study({ source, story }: { source: Source; story: Story }) {
  const [asked, change] = usePlace();
  const player = asked.player !== undefined && story.cast[asked.player] ? asked.player : firstPlayer(story);
  // Whoever is sent this address must see the same player, not themselves.
  const place = { ...asked, player };
  const go: typeof change = (to) => change({ player, ...to });
  const chapter = story.hands.find(({ number }) => number === place.hand) ?? story.hands[0];
  const wanted = place.review ? story.hands : place.verdicts && chapter ? [chapter] : [];
  const reviews = useReviews(source, wanted, player);

  // The link that was followed has left the page, and with it the reader's place.
  const tabs = useRef<HTMLElement>(null);
  const wasReview = useRef(place.review);
  useEffect(() => {
    if (wasReview.current && !place.review) tabs.current?.querySelector("a")?.focus({ preventScroll: place.step > 0 });
    wasReview.current = place.review;
  }, [place.review]);

  if (!chapter) return <Panel>No hand of this game has been finished, so there are no cards to show.</Panel>;
  const whose = <WhosePlay story={story} player={player} onChoose={(other) => go({ player: other })} />;
  const day = story.started_at && dayName(new Date(story.started_at * 1000));
  return (
    <>
      {story.warnings.length > 0 && (
        <div class={styles.warnings} role="note">
          <b>This record’s score may be wrong.</b>
          {story.warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </div>
      )}
      <div class={styles.top}>
        <Standings sides={story.standings} />
        <nav class={styles.tabs} aria-label="Ways to look back" ref={tabs}>
          <a href={addressOf({ ...place, review: false })} aria-current={!place.review}>
            Hands
          </a>
          <a href={addressOf({ ...place, review: true })} aria-current={place.review}>
            Review
          </a>
        </nav>
        {story.progress && PROGRESS[story.progress] && <p class={styles.progress}>{PROGRESS[story.progress]}</p>}
      </div>
      {place.review ? (
        <Review story={story} player={player} reviews={reviews}>
          {whose}
        </Review>
      ) : (
        <Stepper
          source={source}
          story={story}
          chapter={chapter}
          step={place.step}
          bottom={Math.max(0, chapter.seating.indexOf(player))}
          judged={reviews.judged[0]}
          go={go}
        >
          {whose}
          <Switch label="Show Sharp’s verdicts" value={place.verdicts} onChange={(verdicts) => go({ verdicts })} />
          {place.verdicts && <VerdictNews story={story} chapter={chapter} player={player} reviews={reviews} />}
        </Stepper>
      )}
      <p class={cx(ui.muted, ui.small)}>
        {[day, story.game_name, story.goal, story.house_rules].filter(Boolean).join(" · ")}
      </p>
    </>
  );
}

type NewsProps = { story: Story; chapter: Chapter; player: number; reviews: Reviews };

/** Why the steps of this hand have verdicts, or have none. */
function VerdictNews({ story, chapter, player, reviews: { total, judged, error, again } }: NewsProps) {
  if (error) {
    return (
      <>
        <Refusal text={error.message} />
        <Button onClick={again}>Try again</Button>
      </>
    );
  }
  const name = isolated(story.cast[player]?.name ?? "");
  const words = () => {
    if (!chapter.seating.includes(player)) return `${name} did not play this hand.`;
    if (!total) return `The record does not give ${name}’s cards in this hand.`;
    if (!judged[0]) return "Sharp is looking at this hand…";
    if (judged[0].decisions.length) return `Each of ${name}’s choices has a verdict as you step to it.`;
    return judged[0].stood_in ? `A bot played this hand for ${name}.` : `${name} had nothing to decide in this hand.`;
  };
  return <p class={cx(ui.muted, ui.small)}>{words()}</p>;
}
