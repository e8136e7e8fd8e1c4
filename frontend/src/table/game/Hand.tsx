import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Card, CardBack } from "../../kit/Card";
import { ui } from "../../kit/ui";
import type { Choice, View } from "../../protocol";
import type { Scene } from "../pacing/scenes";
import { arrivals } from "./Deal";
import { fan, ONE_ROW, rowsFor } from "./geometry";
import styles from "./Hand.module.css";
import { pixels, useBox } from "./useBox";
import { useDrag } from "./useDrag";
import type { Move } from "./useMove";

/** Two taps closer together than this are one shaky finger. */
const BOUNCE_MS = 250;
const STEPS: Record<string, "previousElementSibling" | "nextElementSibling"> = {
  ArrowLeft: "previousElementSibling",
  ArrowRight: "nextElementSibling",
};

function tagOf(card: string, { upcard, hand, hand_size, titles, trumps }: View, isGiven: boolean): string {
  if (isGiven) return "Given";
  if (card === upcard && hand.length > hand_size) return "Picked up";
  return titles[card] ?? (trumps.includes(card) ? "Trump" : "");
}

export function Hand({ scene, seat, move }: { scene: Scene; seat: number; move: Move }) {
  const { view } = scene;
  const { hand } = view;
  const count = hand.length || (view.held[seat] ?? 0);
  const [room, box] = useBox<HTMLDivElement>(`hand ${view.phase} ${Math.max(count, view.hand_size) > ONE_ROW}`);
  const liftedAt = useRef(0);
  const [played, setPlayed] = useState<number>();
  const choiceAt = (place: number) => move.choices.find(({ kind, card }) => kind === "card" && card === hand[place]);
  const givable = (card: string) => move.choices.find(({ kind, cards }) => kind !== "card" && cards.includes(card));

  function play(choice: Choice, place: number) {
    setPlayed(place);
    move.choose(choice);
  }

  const drag = useDrag(`${view.seq} ${move.chosen?.action}`, (place) => {
    const choice = choiceAt(place);
    if (choice) play(choice, place);
  });

  function tap(card: string, place: number, event: MouseEvent) {
    const [choice, giving, { lifted }] = [choiceAt(place), givable(card), move];
    if (drag.justEnded()) return;
    if (giving) {
      const others = lifted.filter((each) => each !== place);
      move.lift(others.length < lifted.length ? others : [...lifted, place].slice(-giving.cards.length));
    } else if (!choice) {
      if (view.refusals[card] && !move.chosen) move.refuse(view.refusals[card]);
    } else if (event.detail === 0 || drag.byMouse()) play(choice, place);
    else if (!lifted.includes(place)) {
      liftedAt.current = event.timeStamp;
      move.lift([place]);
    } else if (event.timeStamp - liftedAt.current >= BOUNCE_MS) play(choice, place);
  }

  function step(event: KeyboardEvent) {
    const neighbor = STEPS[event.key];
    if (neighbor) ((event.target as Element)[neighbor] as HTMLElement | null)?.focus();
  }

  // Of two cards alike, the one that was touched is the one that leaves.
  const sent = move.chosen?.kind === "card" ? move.chosen.card : null;
  const leaving = [played ?? -1, ...move.lifted, hand.indexOf(sent ?? "")].find((place) => hand[place] === sent);
  useLayoutEffect(() => {
    if (leaving === undefined || move.chosen?.verb !== "play") return;
    move.origin.current = room.current?.children[leaving]?.getBoundingClientRect();
  }, [leaving]);

  // A hand dealt in two rows keeps its room to the last card, so that the felt holds still.
  const tall = rowsFor(Math.max(count, view.hand_size), box?.width ?? innerWidth) > 1;
  const layout = box && fan(count, box.width, box.height, tall);
  const places = scene.beat === "clear" ? [] : layout?.places;
  const delays = scene.beat === "deal" ? arrivals(scene, seat) : [];
  const choosing = view.choices.some(({ kind }) => kind === "card");
  const rows = rowsFor(count, box?.width ?? innerWidth);
  return (
    <div
      ref={room}
      class={styles.hand}
      style={layout && pixels({ "--card": layout.card, "--step": layout.step })}
      data-part="hand"
      data-rows={rows}
      data-tall={tall || undefined}
      data-dealing={scene.beat === "deal" || undefined}
    >
      {places?.map(({ x, y, tilt }, place) => {
        const card = hand[place];
        const pulled = drag.held?.place === place ? drag.held : undefined;
        const style = {
          ...pixels({ "--x": x + (pulled?.x ?? 0), "--y": y + (pulled?.y ?? 0) }),
          "--tilt": `${tilt}deg`,
          animationDelay: `${delays[place] ?? 0}ms`,
        };
        if (!card) {
          return (
            <span key={place} class={styles.card} style={style}>
              <CardBack />
            </span>
          );
        }
        const playable = Boolean(choiceAt(place));
        const barred = choosing ? card in view.refusals : view.out.includes(seat);
        const lifted = move.lifted.includes(place);
        const given = place - hand.indexOf(card) < view.given.filter((each) => each === card).length;
        const tag = tagOf(card, view, given);
        return (
          <button
            key={`${card} ${place - hand.indexOf(card)}`}
            type="button"
            class={styles.card}
            style={style}
            aria-pressed={givable(card) && lifted}
            data-playable={playable || undefined}
            data-barred={barred || undefined}
            data-lifted={lifted || place === leaving || undefined}
            data-given={given || undefined}
            data-pulled={pulled && ""}
            data-trump={view.trumps.includes(card) || undefined}
            onPointerDown={(event) => drag.begin(event, place, playable)}
            onClick={(event) => tap(card, place, event)}
            onKeyDown={step}
          >
            <Card card={card} />
            {tag && (
              <span class={rows > 1 ? ui.unseen : styles.tag} data-long={/\S{7}/.test(tag) || undefined}>
                {tag}
              </span>
            )}
            {barred && <span class={ui.unseen}>, cannot be played</span>}
          </button>
        );
      })}
    </div>
  );
}
