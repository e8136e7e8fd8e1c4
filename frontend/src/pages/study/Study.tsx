import { useState } from "preact/hooks";
import { isolated, listed } from "../../kit/words";
import { Review } from "./Review";
import { Stepper } from "./Stepper";
import type { Source, Story } from "./story";
import { placeOf, usePlace } from "./usePlace";
import { useReviews } from "./useReviews";
import "./study.css";

function firstSeat({ mine, names, hands }: Story): number {
  const handsKnown = names.map((_, seat) => hands.filter(({ known }) => known.includes(seat)).length);
  return mine[0] ?? handsKnown.indexOf(Math.max(...handsKnown));
}

/** A game's finished hands: to step through, and to have reviewed. */
export function Study({ source, story }: { source: Source; story: Story }) {
  const place = usePlace();
  const [seat, setSeat] = useState(() => firstSeat(story));
  const inReview = place.inReview && story.is_standard;
  const reviews = useReviews(source, story, seat, inReview);
  const chapter = story.hands.find(({ number }) => number === place.hand) ?? story.hands[0];
  // A seat that has no name is played by the pack.
  const names = story.sides.flat().map((_, each) => isolated(story.names[each] ?? "The pack"));
  if (!chapter) return <p class="panel">No hand has been finished yet, so there are no cards to show.</p>;
  const scores = story.hands.flatMap(({ summary }) => (summary ? [summary.scores] : [])).pop();

  return (
    <>
      <div class="study-top">
        <ul class="study-scores" aria-label="Score">
          {story.sides.map((side) => (
            <li key={side[0]}>
              <span>{listed(side.map((each) => names[each] ?? ""))}</span>{" "}
              <b>{String(scores?.[side[0] ?? 0] ?? "").replace("-", "−")}</b>
            </li>
          ))}
        </ul>
        {story.is_standard && (
          <nav class="study-tabs" aria-label="Ways to look back">
            <a href={placeOf(chapter.number)} aria-current={!inReview}>
              Hands
            </a>
            <a href={`#review${place.hand ? `&hand=${place.hand}` : ""}`} aria-current={inReview}>
              Review
            </a>
          </nav>
        )}
      </div>
      {inReview ? (
        <Review story={story} names={names} seat={seat} onSeat={setSeat} reviews={reviews} />
      ) : (
        <Stepper
          source={source}
          story={story}
          names={names}
          chapter={chapter}
          from={place.frame}
          decisions={reviews.judged.find(({ number }) => number === chapter.number)?.decisions ?? []}
        />
      )}
      <p class="muted small">{[story.game_name, story.goal, story.house_rules].filter(Boolean).join(" · ")}</p>
    </>
  );
}
