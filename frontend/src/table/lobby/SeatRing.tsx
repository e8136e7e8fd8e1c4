import { listed } from "../../kit/words";
import { useHere } from "../context";
import { type Edge, partnersOf, placesAround } from "../places";
import { standing } from "../seats/standing";

type Props = { invitation: string; picked?: number; canPick(seat: number): boolean; onPick(seat: number): void };

const EDGES: Edge[] = ["bottom", "left", "top", "right"];

/** The seats round a small table, partners opposite. */
export function SeatRing({ invitation, picked, canPick, onPick }: Props) {
  const { table, names } = useHere();
  const places = placesAround(table.seats.length, 0);

  function chair(seat: number) {
    const sitter = table.seats[seat];
    const partners = partnersOf(seat, table.sides).map((other) =>
      table.seats[other] ? (names[other] ?? "") : `seat ${other + 1}`,
    );
    const look = table.mine.includes(seat) ? "mine" : sitter ? "taken" : "empty";
    return (
      <button
        key={seat}
        type="button"
        class={`lobby-seat ${look} ${seat === picked ? "picked" : ""}`}
        data-seat={seat}
        disabled={!canPick(seat)}
        onClick={() => onPick(seat)}
      >
        <span class="small muted">{[`Seat ${seat + 1}`, standing(table, seat)].filter(Boolean).join(" · ")}</span>
        <b>{sitter ? names[seat] : invitation}</b>
        {partners.length > 0 && <span class="small muted">Partner: {listed(partners)}</span>}
      </button>
    );
  }

  return (
    <section class="lobby-ring" aria-label="Seats">
      {EDGES.map((edge) => (
        <div key={edge} class={`lobby-edge ${edge}`}>
          {places.filter((place) => place.edge === edge).map((place) => chair(place.seat))}
        </div>
      ))}
    </section>
  );
}
