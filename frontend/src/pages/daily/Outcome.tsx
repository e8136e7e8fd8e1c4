import { useRef, useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { dealName } from "../../kit/days";
import { Figures } from "../../kit/Figures";
import { Icon } from "../../kit/Icon";
import { counted, signed } from "../../kit/words";
import { copyFrom } from "../../table/device";
import { type Board, placing, type Result } from "./board";
import { MarginChart } from "./MarginChart";

type Props = { board: Board; mine: Result };

export function Outcome({ board, mine }: Props) {
  const { margin } = mine;
  const finish = margin ? `${counted(Math.abs(margin), "point")} ${margin > 0 ? "ahead" : "behind"}` : "level";
  return (
    <>
      <section class="panel stack daily-result">
        <h2>{dealName(board.date)}</h2>
        <p>
          <b class="daily-margin" aria-hidden="true">
            {signed(margin)}
          </b>
          You finished {finish}. <b class="daily-rank">{placing(mine.rank, board.players)}</b>
        </p>
        <ol class="daily-hands">
          {mine.points.map((points, index) => (
            <li key={index}>
              <span class="muted small">Hand {index + 1}</span> <b>{signed(points)}</b>
            </li>
          ))}
        </ol>
        {mine.code && (
          <a class="button primary part-big" href={`/t/${mine.code}/games/1#review`}>
            Review my play
          </a>
        )}
      </section>
      <Figures
        figures={[
          { label: "Sharp, in your seat", value: board.sharp === null ? "Not yet" : signed(board.sharp) },
          { label: "Your streak", value: counted(board.streak, "day") },
        ]}
      />
      <MarginChart margins={board.margins ?? []} mine={margin} sharp={board.sharp} />
      <Share board={board} mine={mine} />
    </>
  );
}

/** The line holds no card and no single hand's result. */
function Share({ board, mine }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const [news, setNews] = useState("");
  // The address that others can reach, which is not always the one in this browser's bar.
  const address = document.querySelector<HTMLMetaElement>('meta[property="og:url"]')?.content;
  const streak = board.streak > 1 ? `, ${board.streak} days running` : "";
  const score = `${signed(mine.margin)}, ${placing(mine.rank, board.players)}${streak}`;
  const text = `Euchre Daily Deal, ${dealName(board.date)}: ${score}. ${address}`;
  const copy = async () => {
    const copied = field.current && (await copyFrom(field.current));
    setNews(copied ? "Copied." : "Press and hold the line to copy it.");
  };
  return (
    <section class="panel stack">
      <h2>Tell your friends</h2>
      <p class="daily-line">{text}</p>
      <input
        ref={field}
        class="daily-copied unseen"
        aria-label="The line to copy"
        tabIndex={-1}
        readOnly
        value={text}
      />
      <div class="part-pair">
        <Button onClick={copy}>
          <Icon name="copy" /> Copy
        </Button>
        {"share" in navigator && (
          <Button onClick={() => navigator.share({ text }).catch(() => {})}>
            <Icon name="share" /> Share
          </Button>
        )}
      </div>
      <p class="muted small" role="status">
        {news || "It gives nothing away about the cards."}
      </p>
    </section>
  );
}
