import { dayName, dealName } from "../../kit/days";
import { Figures } from "../../kit/Figures";
import { LinkRow } from "../../kit/LinkRow";
import { Page } from "../../kit/Page";
import { useReply } from "../../kit/useReply";
import { Waiting } from "../../kit/Waiting";
import { counted, isolated, listed } from "../../kit/words";
import { Meter, NothingYet } from "./pieces";

const RESULTS = { won: "Won", lost: "Lost", drawn: "Drawn", playing: "In play" };

type Past = {
  code: string;
  number: number;
  game_name: string;
  daily: string | null;
  is_practice: boolean;
  started_at: number;
  others: string[];
  result: keyof typeof RESULTS;
  scores: number[];
};

type History = Record<
  "finished" | "won" | "hands" | "calls" | "calls_made" | "loners" | "loners_swept" | "euchres",
  number
> & {
  partners: { name: string; is_bot: boolean; games: number; won: number }[];
  games: Past[];
  has_more: boolean;
  limit: number | null;
};

export default function HistoryPage() {
  const page = Number(/[?&]page=(\d{1,4})/.exec(location.search)?.[1] ?? 0);
  const fetched = useReply<History>(`/api/history/${page}`, { live: true });
  const history = fetched.reply;
  return (
    <Page title="Your games">
      {!history && <Waiting on={fetched} />}
      {history && !page && (history.games.length ? <Standing {...history} /> : <NothingYet what="games" />)}
      {history && history.games.length > 0 && (
        <section class="stack">
          <h2>Step through a game</h2>
          <ul class="part-list">
            {history.games.map((game) => (
              <PastGame key={`${game.code} ${game.number}`} {...game} />
            ))}
          </ul>
        </section>
      )}
      <nav class="part-pair" aria-label="More">
        {page > 0 && (
          <a class="button plain" href={`/history?page=${page - 1}`}>
            Later games
          </a>
        )}
        {history?.has_more && (
          <a class="button plain" href={`/history?page=${page + 1}`}>
            Earlier games
          </a>
        )}
        <a class="button plain" href="/fair">
          Are the deals fair?
        </a>
      </nav>
    </Page>
  );
}

function Standing(history: History) {
  const { finished, won, hands, calls, calls_made, loners, loners_swept, euchres, partners, limit } = history;
  return (
    <>
      <Figures
        figures={[
          { label: "Games won", value: won, detail: `of ${finished} finished` },
          { label: "Calls made", value: calls_made, detail: `of ${calls} you called` },
          { label: "Euchres", value: euchres, detail: `won in ${counted(hands, "hand")}` },
          { label: "Loners", value: loners, detail: `all five tricks in ${loners_swept}` },
        ]}
      />
      {limit && <p class="muted small">These cover your last {limit.toLocaleString("en")} games.</p>}
      {partners.length > 0 && (
        <section class="stack">
          <h2>By partner</h2>
          <ul class="panel history-meters">
            {partners.map(({ name, is_bot, games, won }) => (
              <Meter
                key={`${is_bot} ${name}`}
                label={
                  <>
                    <bdi>{name}</bdi> {is_bot && <span class="part-tag">bot</span>}
                  </>
                }
                value={`won ${won} of ${games}`}
              >
                <span class="history-fill" style={{ width: `${(100 * won) / games}%` }} />
              </Meter>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

function PastGame({ code, number, game_name, daily, is_practice, started_at, others, result, scores }: Past) {
  const day = daily ? dealName(daily) : dayName(new Date(started_at * 1000));
  return (
    <LinkRow
      href={`/t/${code}/games/${number}`}
      title={daily ? `Daily Deal${is_practice ? " practice" : ""}` : game_name}
      detail={others.length ? `${day}, with ${listed(others.map(isolated))}` : day}
    >
      <span class={`part-tag ${result === "won" ? "bright" : ""}`}>
        {RESULTS[result]} {scores.length === 2 && scores.join("–")}
      </span>
    </LinkRow>
  );
}
