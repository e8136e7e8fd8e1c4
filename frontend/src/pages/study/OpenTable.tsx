import { Suit } from "../../kit/Suit";
import { capital, cardName, counted, suitName } from "../../kit/words";
import { Cards } from "./Cards";
import { type Frame, UPCARD } from "./story";

type Props = { frame: Frame; names: string[]; advised?: string | null };

/** Each seat on a line in the order of play, with its card in this trick at the end. */
export function OpenTable({ frame, names, advised }: Props) {
  const { trump, maker, alone, called } = frame;
  return (
    <>
      <div class="stepper-facts">
        <Cards cards={[frame.upcard]} />
        <p class="muted small">{UPCARD[frame.upcard_state]}</p>
        <p class="stepper-trump">
          <b>
            {trump && <Suit suit={trump} />} {trump ? capital(suitName(trump)) : "No trump yet"}
          </b>{" "}
          {maker !== null && (
            <span class="muted small">
              {names[maker]} called{alone && " alone"}
              {called && `, with the ${cardName(called)}`}
            </span>
          )}
        </p>
      </div>
      <ol class="stepper-seats">
        {frame.hands.map((hand, seat) => {
          const played = frame.trick.find(([player]) => player === seat)?.[1];
          const notes = [
            seat === frame.dealer && "dealer",
            frame.out.includes(seat) ? "sits out" : frame.tricks[seat] && counted(frame.tricks[seat], "trick"),
          ];
          return (
            <li key={seat} class={`${seat === frame.seat ? "acting" : ""} ${frame.out.includes(seat) ? "out" : ""}`}>
              <p class="stepper-name small">
                <b>{names[seat]}</b> <span class="muted">{notes.filter(Boolean).join(" · ")}</span>
              </p>
              <Cards cards={hand} advised={seat === frame.seat ? advised : null} />
              <div class={`stepper-played ${seat === frame.winner ? "won" : ""}`}>
                {played && <span class="unseen">played</span>}
                {played && <Cards cards={[played]} />}
                {played && seat === frame.winner && <small>Won</small>}
                {played && seat !== frame.winner && seat === frame.trick[0]?.[0] && <small>Led</small>}
              </div>
            </li>
          );
        })}
      </ol>
      <div class="stepper-aside">
        <Pile label="Left in the pack" cards={frame.unseen} />
        <Pile label="Discard" cards={frame.discard ? [frame.discard] : []} />
      </div>
    </>
  );
}

function Pile({ label, cards }: { label: string; cards: string[] }) {
  return cards.length ? (
    <div>
      <p class="muted small">{label}</p>
      <Cards cards={cards} />
    </div>
  ) : null;
}
