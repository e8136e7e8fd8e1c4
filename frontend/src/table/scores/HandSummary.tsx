import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../kit/Button";
import { Face, Faces } from "../../kit/Face";
import { capital, counted, signed, withNames } from "../../kit/words";
import type { Summary } from "../../protocol";
import { useHere } from "../context";
import { offerFocus } from "../device";
import { type Cast, named, useCast } from "../game/cast";
import { awaitedSeat } from "../game/useCues";
import type { Scene } from "../pacing/scenes";
import { isShared } from "../seats/standing";
import { AllCardsButton } from "./AllCardsButton";
import styles from "./HandSummary.module.css";

export function standInLine({ members, ...cast }: Cast): string {
  const seats = members.flatMap(({ standIn }, seat) => (standIn ? [seat] : []));
  return seats.length ? `A bot played for ${named(seats, { members, ...cast })} in this hand.` : "";
}

function barnLine(seats: number[], cast: Cast): string {
  const several = seats.length > 1 || seats[0] === cast.you;
  if (seats.length === cast.members.length) return "Everyone is in the barn, one point from the goal.";
  return seats.length ? `${capital(named(seats, cast))} ${several ? "are" : "is"} in the barn: one point to go.` : "";
}

/** Rises in the hand's place, under the last trick. */
export function HandSummary({ summary, scene, carryOn }: { summary: Summary; scene: Scene; carryOn(): void }) {
  const { table, screen, shorts: seated } = useHere();
  const awaited = awaitedSeat(table);
  const cast = useCast();
  const { members, shorts, sides } = cast;
  const sheet = useRef<HTMLElement>(null);
  useEffect(() => offerFocus(sheet.current, "[data-part=next-hand]"), []);

  const gain = ([seat = 0]: number[]) => summary.points[seat] ?? 0;
  const [scorers, ...others] = sides.filter((side) => gain(side) !== 0);
  const oneSided = scorers && !others.length && gain(scorers) > 0 && sides.length === 2 ? scorers : undefined;
  const briefly = { ...cast, names: shorts };
  const headline = withNames(summary.headline, shorts);
  const news = summary.verdict ? withNames(summary.verdict, shorts) : barnLine(scene.view.barn, briefly);
  return (
    <section class={styles.summary} ref={sheet} data-part="summary" data-surface="paper" aria-labelledby="summary">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll */}
      <div class={styles.words} tabIndex={0}>
        <header>
          {oneSided && (
            <Faces
              of={oneSided.flatMap((seat) =>
                members[seat]?.deck === false ? { ...members[seat], mood: "glad" as const } : [],
              )}
            />
          )}
          <h2 id="summary">
            {oneSided
              ? `${counted(gain(oneSided), "point")} to ${named(oneSided, briefly).replace(/^The deck/, "the deck")}`
              : capital(headline)}
          </h2>
        </header>
        {!oneSided && scorers && (
          <ul class={styles.points}>
            {sides.map((side) => (
              <li key={side[0]}>
                {side.map((seat) => members[seat] && <Face key={seat} {...members[seat]} />)}
                <span translate={false}>{named(side, { ...briefly, you: undefined })}</span>
                <b>{signed(gain(side))}</b>
              </li>
            ))}
          </ul>
        )}
        <p>
          {capital(withNames(summary.detail, shorts))} {standInLine(briefly)}
        </p>
        {news && <p class={styles.news}>{news}</p>}
      </div>
      <p class={styles.turn} role="status">
        {awaited !== undefined && `It is ${isShared(table) ? `${seated[awaited]}’s` : "your"} turn.`}
      </p>
      {!screen && (
        <div class={styles.buttons}>
          <AllCardsButton table={scene.past ?? table} hand={summary.hand_number} />
          <Button kind="primary" data-part="next-hand" onClick={carryOn}>
            Next hand
          </Button>
        </div>
      )}
    </section>
  );
}
