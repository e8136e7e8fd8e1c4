import { Button } from "../../kit/Button";
import { Figures } from "../../kit/Figures";
import { Select } from "../../kit/fields";
import { Suit } from "../../kit/Suit";
import { Refusal } from "../../kit/Waiting";
import { capital, counted, suitName, withNames } from "../../kit/words";
import { Cards } from "./Cards";
import { type Decision, type Story, UPCARD } from "./story";
import { placeOf } from "./usePlace";
import type { Reviews } from "./useReviews";
import { points, Verdict } from "./Verdict";
import "./review.css";

const NAMED = 3;

type Judged = Reviews["judged"];
type Props = { story: Story; names: string[]; seat: number; onSeat: (seat: number) => void; reviews: Reviews };

export function Review({ story, names, seat, onSeat, reviews }: Props) {
  const { total, done, judged, error } = reviews;
  const unjudged = story.hands.length - judged.length;
  const why =
    total < story.hands.length ? "the record does not give these cards" : "Sharp cannot judge these house rules";
  return (
    <div class="review">
      <div class="stack">
        <Select
          label="Whose play"
          choices={names.map((label, value) => ({ value, label }))}
          value={seat}
          onChange={onSeat}
        />
        {done < total && !error && (
          <label class="panel field">
            Sharp is on hand {done + 1} of {total}…
            <progress max={total} value={done} />
          </label>
        )}
        <Refusal text={error} />
        {error && <Button onClick={reviews.again}>Try again</Button>}
        <p class="unseen" role="status">
          {done === total && "The review is ready."}
        </p>
        {done === total && judged.length > 0 && <LuckAndPlay judged={judged} />}
        {done === total && unjudged > 0 && (
          <p class="panel">
            {judged.length ? `${counted(unjudged, "hand")} could not be reviewed` : "There is no review"}: {why}.
          </p>
        )}
      </div>
      {done === total && judged.length > 0 && (
        <div class="stack">
          <TurningPoints judged={judged} names={names} />
          <HandByHand judged={judged} names={names} />
        </div>
      )}
    </div>
  );
}

function isMistake({ verdict }: Decision): boolean {
  return verdict === "slip" || verdict === "mattered";
}

function sum(amounts: number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

function gain(amount: number): string {
  return Number(points(amount)) ? `${amount < 0 ? "−" : "+"}${points(amount)}` : "0";
}

function givenUp(decisions: Decision[]): number {
  return sum(decisions.filter(isMistake).map(({ cost }) => cost));
}

function LuckAndPlay({ judged }: { judged: Judged }) {
  const decisions = judged.flatMap((hand) => hand.decisions);
  const count = (verdict: Decision["verdict"]) => decisions.filter((each) => each.verdict === verdict).length;
  return (
    <>
      <Figures
        figures={[
          { label: "Luck", value: gain(sum(judged.map(({ luck }) => luck))), detail: "points against average cards" },
          { label: "Play", value: gain(-givenUp(decisions)), detail: "points against Sharp’s choices" },
        ]}
      />
      <p>
        Sharp agrees with <b>{count("same")}</b> of {counted(decisions.length, "decision")}
        {count("toss-up") > 0 && `, and finds ${count("toss-up")} more too close to call`}.
      </p>
      <p class="muted small">
        Sharp is the strongest bot. It saw only what this seat could see, and tried each choice against many ways that
        the other cards might lie. Points are averages, not what happened.
      </p>
    </>
  );
}

function TurningPoints({ judged, names }: { judged: Judged; names: string[] }) {
  const worst = judged
    .flatMap(({ number, decisions }) => decisions.map((decision) => ({ number, decision })))
    .filter(({ decision }) => decision.verdict === "mattered")
    .sort((one, other) => other.decision.cost - one.decision.cost)
    .slice(0, NAMED);
  return (
    <section class="stack">
      <h2>What mattered most</h2>
      {worst.length === 0 && <p class="panel">No decision cost much. Well played.</p>}
      {worst.map(({ number, decision }) => (
        <article key={`${number} ${decision.step}`} class="panel stack review-moment">
          <header>
            <h3>Hand {number}</h3>
            {decision.trump && (
              <span class="small">
                <Suit suit={decision.trump} /> {capital(suitName(decision.trump))}
              </span>
            )}
          </header>
          {(!decision.trump || decision.trick.length > 0) && (
            <div class="review-seen muted small">
              {decision.trump ? "Already played" : UPCARD[decision.upcard_state]}
              <Cards cards={decision.trump ? decision.trick : [decision.upcard]} />
            </div>
          )}
          <Cards cards={decision.hand} advised={decision.best_card} played={decision.card} />
          <b>{withNames(decision.did, names)}.</b>
          <Verdict decision={decision} />
          <a class="button plain" href={placeOf(number, decision.step + 1)}>
            See it with all cards open
          </a>
        </article>
      ))}
    </section>
  );
}

function HandByHand({ judged, names }: { judged: Judged; names: string[] }) {
  return (
    <section class="stack">
      <h2>Every decision</h2>
      <ul class="part-list">
        {judged.map(({ number, luck, decisions }) => (
          <li key={number}>
            <details class="review-hand">
              <summary>
                <b>Hand {number}</b>{" "}
                <span class="muted small">
                  luck {gain(luck)} · play {gain(-givenUp(decisions))}
                </span>
              </summary>
              {decisions.length === 0 && <p class="muted">There was nothing to decide.</p>}
              {decisions.map((decision) => (
                <div key={decision.step}>
                  <a href={placeOf(number, decision.step + 1)}>{withNames(decision.did, names)}</a>
                  <Verdict decision={decision} />
                </div>
              ))}
            </details>
          </li>
        ))}
      </ul>
    </section>
  );
}
