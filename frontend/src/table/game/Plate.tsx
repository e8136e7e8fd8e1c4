import { Card, CardBack } from "../../kit/Card";
import { Face, type Mood } from "../../kit/Face";
import { Suit } from "../../kit/Suit";
import { ui } from "../../kit/ui";
import { counted } from "../../kit/words";
import { useHere } from "../context";
import { hasPlays, type Scene } from "../pacing/scenes";
import { points } from "../scores/points";
import { useCast } from "./cast";
import type { Spot } from "./geometry";
import styles from "./Plate.module.css";
import { breadth } from "./shortNames";
import { pixels } from "./useBox";

/** A plate has no room for more tricks, and the number beside them counts the rest. */
const MOST_DRAWN = 5;

/** A face reacts only to a hand that has been scored. */
function moodOf(seat: number, { view, past }: Scene): Mood | undefined {
  const summary = view.last_hand;
  if (!past || summary?.hand_number !== view.hand_number) return undefined;
  if (summary.moments.some(({ seats }) => seats.includes(seat))) return "glad";
  if ([summary.maker, summary.partner, ...view.makers].includes(seat)) return summary.made ? "glad" : "glum";
  return undefined;
}

/** One seat: who is in it, and how their hand is going. With no `spot` it is the nearest, and its row places it. */
export function Plate({ seat, scene, spot }: { seat: number; scene: Scene; spot?: Spot }) {
  const { members, you, sides } = useCast();
  const { screen } = useHere();
  const { view } = scene;
  const member = members[seat];
  if (!member) return null;
  const { name, face, bot, deck, away, standIn, ring } = member;
  const short = seat === you ? "You" : member.short;
  const side = sides.findIndex((each) => each.includes(seat));
  const found = view.called !== null && seat === view.partner;
  const news = standIn ? "Bot playing" : away ? "Away" : found ? "Partner" : "";
  // Across a room a name needs its whole line.
  const tagged = bot && screen && !news;
  const tag = tagged ? "Bot" : news;
  const { x = 0, y = 0, width = 0, height = 0 } = spot?.plate ?? {};

  return (
    <div
      class={styles.plate}
      style={{ ...(spot && pixels({ "--x": x, "--y": y, "--wide": width, "--high": height })), "--ring": ring }}
      data-part="plate"
      data-seat={seat}
      data-placed={spot && ""}
      data-lying={spot?.lying === false ? undefined : ""}
      data-turn={view.turn === seat || undefined}
      data-dim={view.out.includes(seat) || (away && !standIn) || undefined}
    >
      <div class={styles.portrait} data-side={sides.length === 2 ? side : undefined}>
        {deck ? <CardBack class={styles.deck} /> : <Face {...{ name, face, bot, ring }} mood={moodOf(seat, scene)} />}
        {view.dealer === seat && !deck && <span class={styles.dealer}>Dealer</span>}
        {sides.length > 2 && (
          <b class={styles.score} data-part="score" data-long={(view.scores[seat] ?? 0) <= -10 || undefined}>
            {points(view.scores[seat])}
            <span class={ui.unseen}> points</span>
          </b>
        )}
        {view.trump && (seat === view.maker || found) && (
          <span class={styles.chip} role="img" aria-label={found ? "With the maker" : "Made trump"}>
            <Suit suit={view.trump} />
          </span>
        )}
        {tag && <span class={styles.tag}>{tag}</span>}
      </div>
      <div class={styles.words}>
        <p
          class={styles.name}
          style={{ "--letters": breadth(short) + (bot && !tagged ? 3 : deck ? 4 : 0) }}
          title={name}
        >
          <b dir="auto" translate={seat === you || deck} data-part="name">
            {deck ? "Deck" : short}
          </b>
          {bot && !tagged && <small> bot</small>}
          {deck && <small> {counted(view.stock, "card")}</small>}
          {you !== undefined && side === 0 && seat !== you && <span class={ui.unseen}>, your partner</span>}
        </p>
        <div class={styles.state} data-stand-in={standIn || undefined}>
          <State seat={seat} scene={scene} />
        </div>
      </div>
    </div>
  );
}

function State({ seat, scene: { view, beat } }: { seat: number; scene: Scene }) {
  const bidding = !hasPlays(view);
  const shown = view.shown.filter(([owner]) => owner === seat);
  const said = view.said[seat];
  if (bidding && shown.length && view.trump === null) {
    return (
      <span class={styles.shown}>
        <span class={ui.unseen}>Showed</span>
        {shown.map(([, card], place) => (
          <Card key={place} card={card} />
        ))}
      </span>
    );
  }
  if (bidding && said) {
    return (
      <span key={said} class={styles.said} style={{ "--letters": said.length }}>
        {said}
      </span>
    );
  }
  if (view.out.includes(seat)) return <span class={styles.out}>Sitting out</span>;
  if (view.trump === null || beat === "deal") return null;
  return <Pile tricks={view.tricks[seat] ?? 0} needs={view.needs[seat] ?? 0} />;
}

/** A face-down trick for each one taken, and an empty place for each still needed. */
function Pile({ tricks, needs }: { tricks: number; needs: number }) {
  const label = `${counted(tricks, "trick")}${needs ? `, of ${needs} needed` : ""}`;
  return (
    <span class={styles.pile} role="img" aria-label={label} data-part="pile">
      {Array.from({ length: Math.min(MOST_DRAWN, Math.max(tricks, needs)) }, (_, place) => (
        <i key={place} data-taken={place < tricks || undefined} />
      ))}
      {tricks > 1 && <b>{tricks}</b>}
    </span>
  );
}
