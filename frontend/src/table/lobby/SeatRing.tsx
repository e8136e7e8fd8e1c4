import { Face } from "../../kit/Face";
import { Fan } from "../../kit/Fan";
import { Icon } from "../../kit/Icon";
import { ui } from "../../kit/ui";
import { listed } from "../../kit/words";
import { useHere } from "../context";
import { type Edge, partnersOf, placesAround } from "../places";
import { standing } from "../seats/standing";
import styles from "./SeatRing.module.css";

type Props = { picked?: number; onPick(seat: number): void };

const EDGES: Edge[] = ["bottom", "left", "top", "right"];
const LONG_NAME = 9;

/** The seats round the felt, partners opposite. */
export function SeatRing({ picked, onPick }: Props) {
  const places = placesAround(useHere().table.seats.length, 0);
  return (
    <section class={styles.ring} aria-label="Seats" data-seats={places.length}>
      <div class={styles.middle} aria-hidden="true">
        <Fan cards="AH JD JH" />
      </div>
      {EDGES.map((edge) => (
        <div key={edge} class={styles.edge} data-edge={edge}>
          {places
            .filter((place) => place.edge === edge)
            .map(({ seat }) => (
              <Chair key={seat} seat={seat} picked={seat === picked} onPick={onPick} />
            ))}
        </div>
      ))}
    </section>
  );
}

function Chair({ seat, picked, onPick }: { seat: number; picked: boolean; onPick(seat: number): void }) {
  const { table, names, shorts, rings } = useHere();
  const sitter = table.seats[seat];
  const seated = table.mine.length > 0;
  const partners = partnersOf(seat, table.sides).filter((other) => table.seats[other]);
  const isOurs = table.mine.length === 1 && partners.includes(table.mine[0] ?? 0);
  const side = isOurs
    ? "Your partner"
    : partners.length
      ? `with ${listed(partners.map((each) => shorts[each] ?? ""))}`
      : "";
  const state = standing(table, seat);
  const vacancy = seated ? `Seat ${seat + 1}` : "Sit here";
  const called = sitter ? (shorts[seat] ?? "") : vacancy;
  const inFull = sitter ? names[seat] !== shorts[seat] && names[seat] : seated ? "empty" : `seat ${seat + 1}`;
  return (
    <button
      type="button"
      class={styles.chair}
      style={{ "--ring": rings[seat] }}
      data-seat={seat}
      data-mine={table.mine.includes(seat) || picked || undefined}
      data-away={state === "Away" || undefined}
      onClick={() => onPick(seat)}
    >
      {sitter ? (
        <Face key={sitter.label} name={sitter.name} face={sitter.face} bot={sitter.bot} class={styles.sitter} />
      ) : (
        <span class={styles.vacant}>
          <Icon name={picked ? "check" : "plus"} />
        </span>
      )}
      <span class={styles.words}>
        <b translate={!sitter} data-long={called.length > LONG_NAME || undefined}>
          {called}
        </b>{" "}
        <small>{state || side}</small>
      </span>
      <span class={ui.unseen}>{[inFull, state && side].filter(Boolean).join(", ")}</span>
    </button>
  );
}
