import { Face, Name } from "../../kit/Face";
import { Mat } from "../../kit/Panel";
import { ui } from "../../kit/ui";
import { counted } from "../../kit/words";
import type { Frame } from "../../protocol";
import { Cards } from "./Cards";
import { Contract } from "./Contract";
import styles from "./OpenTable.module.css";
import { type Seated, whoIs } from "./seats";

const ROOMY_HAND = 6;

type Props = {
  frame: Frame;
  dealt: Frame;
  seats: Seated[];
  names: string[];
  bottom: number;
  advised?: string | null;
  isScored: boolean;
};

/** Every seat's cards, face up: a line each in the order of play, or around the felt where there is room. */
export function OpenTable({ frame, dealt, seats, names, bottom, advised, isScored }: Props) {
  const held = Math.max(...dealt.hands.map((hand) => hand.length));
  return (
    <Mat class={styles.table} style={{ "--seats": seats.length, "--held": held }} data-part="open-table">
      <Contract facts={frame} names={names} passedOut={isScored} />
      <ol class={styles.seats} data-part="open-seats" data-hands={held > ROOMY_HAND ? "long" : "short"}>
        {seats.map((_, index) => {
          const step = (index + 1) % seats.length;
          const seat = (bottom + step) % seats.length;
          const advice = seat === frame.seat ? advised : null;
          const place = placeAround(seats.length, step);
          return <Seat key={seat} frame={frame} seat={seat} who={seats[seat] as Seated} advised={advice} {...place} />;
        })}
      </ol>
      <div class={styles.piles}>
        <Pile label="Kitty" cards={frame.unseen} />
        <Pile
          label="Turned down"
          cards={frame.trump && frame.upcard_state === "down" && frame.upcard ? [frame.upcard] : []}
        />
        <Pile label="Discarded" cards={frame.discards.map(([, card]) => card)} />
      </div>
    </Mat>
  );
}

/** For the seat that is `step` places clockwise from the bottom one. */
function placeAround(count: number, step: number): { edge: string; row: number } {
  const rows = Math.floor(count / 2) + 1;
  const edge = step === 0 ? "bottom" : step * 2 === count ? "top" : step * 2 < count ? "left" : "right";
  return { edge, row: rows - Math.min(step, count - step) };
}

type SeatProps = { frame: Frame; seat: number; who: Seated; advised?: string | null; edge: string; row: number };

function Seat({ frame, seat, who, advised, edge, row }: SeatProps) {
  const played = frame.trick.find(([player]) => player === seat)?.[1];
  const [tricks = 0, needs] = [frame.tricks[seat], frame.needs[seat]];
  const out = frame.out.includes(seat);
  const taken = needs ? `${tricks} of ${counted(needs, "trick")}` : tricks > 0 && counted(tricks, "trick");
  const notes = [who.role === "stand_in" && "with a stand-in", out ? "sits out" : taken].filter(Boolean);
  const mark = seat === frame.winner ? "Won" : seat === frame.trick[0]?.[0] ? "Led" : undefined;
  return (
    <li
      class={styles.seat}
      style={{ "--row": row }}
      data-seat={seat}
      data-edge={edge}
      data-acting={seat === frame.seat || undefined}
      data-out={out || undefined}
    >
      <div class={styles.holding}>
        <Face {...whoIs(who)} ring={who.ring} class={styles.face} />
        <p class={styles.name}>
          <b>
            <Name {...whoIs(who)} />
          </b>{" "}
          {seat === frame.dealer && <span class={styles.dealer}>Dealer</span>}{" "}
          <span class={styles.notes}>{notes.join(", ")}</span>
        </p>
        <Cards cards={frame.hands[seat] ?? []} advised={advised} class={styles.hand} />
      </div>
      <div class={styles.played} data-part="played" data-mark={mark}>
        {played && <span class={ui.unseen}>played</span>}
        {played && <Cards key={played} cards={[played]} />}
        {played && mark && <small>{mark}</small>}
      </div>
    </li>
  );
}

function Pile({ label, cards }: { label: string; cards: string[] }) {
  return cards.length ? (
    <div class={styles.pile}>
      <span>{label}</span>
      <Cards cards={cards} />
    </div>
  ) : null;
}
