import type { ComponentChildren } from "preact";
import { Card } from "../../kit/Card";
import { Face, Name } from "../../kit/Face";
import { ui } from "../../kit/ui";
import { useReply } from "../../kit/useReply";
import { Waiting } from "../../kit/Waiting";
import type { Frame } from "../../protocol";
import { useCast } from "../game/cast";
import styles from "./AllCards.module.css";

function Row({ cards, seat, children }: { cards: (string | null)[]; seat?: number; children: ComponentChildren }) {
  const known = cards.filter((card) => card !== null);
  if (!known.length) return null;
  return (
    <li data-seat={seat}>
      <p>{children}</p>
      <div class={styles.cards}>
        {known.map((card, place) => (
          <Card key={place} card={card} />
        ))}
      </div>
    </li>
  );
}

/** Every hand as it stood at the first lead, and what lay in the kitty. A socket never carries these. */
export default function AllCards({ path }: { path: string }) {
  const { members } = useCast();
  const fetched = useReply<Frame[]>(path);
  const frames = fetched.reply ?? [];
  const frame = frames.find((_, step) => frames[step + 1]?.trick.length !== 0);
  if (!frame) return <Waiting on={fetched} />;
  const notes = (seat: number) =>
    [seat === frame.dealer && "dealt", seat === frame.maker && "made trump", frame.out.includes(seat) && "sat out"]
      .filter(Boolean)
      .join(", ");
  return (
    <ul class={styles.rows} data-part="all-cards">
      {members.map((member, seat) => (
        <Row key={seat} seat={seat} cards={frame.hands[seat] ?? []}>
          <Face {...member} />
          <span>
            <b>
              <Name name={member.short} bot={member.bot} />
            </b>
            <small class={ui.muted}>{notes(seat)}</small>
          </span>
        </Row>
      ))}
      <Row cards={frame.unseen}>
        <b>{members.some(({ deck }) => deck) ? "The deck" : "The kitty"}</b>
      </Row>
      <Row cards={[frame.upcard]}>
        <b>{frame.upcard_state === "taken" ? "Picked up" : "Turned up"}</b>
      </Row>
      <Row cards={frame.discards.map(([, card]) => card)}>
        <b>Discarded</b>
      </Row>
    </ul>
  );
}
