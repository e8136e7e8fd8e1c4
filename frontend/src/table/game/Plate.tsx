import "./plate.css";
import { Card, CardBack } from "../../kit/Card";
import { counted } from "../../kit/words";
import { useHere } from "../context";
import { playsOf, type Scene } from "../pacing/scenes";
import { partnersOf } from "../places";
import { points } from "../scores/sides";
import { standing } from "../seats/standing";

/** Too long for a plate's line, or with a word that a side plate would have to break. */
const LONG_NAME = /.{15}|\S{10}/u;

/** One seat: who is in it, and how their hand is going. */
export function Plate({ seat, scene }: { seat: number; scene: Scene }) {
  const { table, names } = useHere();
  const { view, winner } = scene;
  const isPack = seat >= table.seats.length;
  const out = view.out.includes(seat);
  const showed = view.shown.some(([owner]) => owner === seat);
  const said = !playsOf(view).length && (view.said[seat] || (showed && "Swapped"));
  const backs = isPack ? Math.min(view.stock, 5) : (view.held[seat] ?? 0);
  const tricks = view.tricks[seat] ?? 0;
  const needs = view.needs[seat] ?? 0;
  const progress = tricks < needs ? `Took ${tricks} of ${needs}` : `${counted(tricks, "trick")}${needs ? " ✓" : ""}`;
  const name = names[seat] ?? "";

  const [me, ...others] = table.mine;
  const partner = view.called ? seat === view.partner : !others.length && partnersOf(seat, table.sides)[0] === me;
  const who = isPack ? counted(view.stock, "card") : table.seats[seat]?.bot ? "Bot" : standing(table, seat);
  const notes = [(view.called || me !== undefined) && partner && "Partner", who].filter(Boolean).join(" · ");
  const looks = [view.turn === seat && "to-play", winner === seat && "winning", out && "out"].filter(Boolean);

  return (
    <div class={`seat ${looks.join(" ")}`} data-part="plate" data-seat={seat}>
      <span class="seat-backs" aria-hidden="true">
        {Array.from({ length: out ? 0 : backs }, (_, place) => (
          <CardBack key={place} />
        ))}
      </span>
      <div class="seat-plate">
        <b class={LONG_NAME.test(name) ? "seat-name long" : "seat-name"}>{name}</b>
        {notes && <span class="muted">{notes}</span>}
        {table.sides.length > 2 && (
          <span class="seat-score">
            <b>{points(view.scores[seat])}</b> {Math.abs(view.scores[seat] ?? 0) === 1 ? "pt" : "pts"}
          </span>
        )}
        {said ? (
          <span key={said} class="seat-said">
            {said}
            {view.shown.map(([owner, card]) => owner === seat && <Card key={card} card={card} />)}
          </span>
        ) : (
          view.trump && <span class="seat-tricks">{out ? "Sitting out" : progress}</span>
        )}
        {view.dealer === seat && !isPack && <span class="seat-dealer">Dealer</span>}
      </div>
    </div>
  );
}
