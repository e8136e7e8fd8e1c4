import { ButtonLink } from "../../kit/Button";
import { dayName } from "../../kit/days";
import { Face, Name } from "../../kit/Face";
import { Page } from "../../kit/Page";
import { Mat, Panel, Tag } from "../../kit/Panel";
import type { PageProps } from "../../kit/route";
import { cx, ui } from "../../kit/ui";
import { useReply } from "../../kit/useReply";
import { Waiting } from "../../kit/Waiting";
import { counted } from "../../kit/words";
import type { TableGame, TableGames, Tally } from "../../protocol";
import { Standings } from "../study/Standings";
import styles from "./history.module.css";
import { NothingYet } from "./NothingYet";
import { Pager, pageAsked } from "./Pager";

export default function TableGamesPage({ params: [code] }: PageProps) {
  const page = pageAsked();
  const fetched = useReply<TableGames>(`/api/tables/${code}/games?page=${page}`, { live: true });
  const past = fetched.reply;
  return (
    <Page title="Games at this table" back={{ href: `/t/${code}`, label: "Back to the table" }}>
      {!past && <Waiting on={fetched} />}
      {past && !page && past.tally.length > 0 && <Wins tally={past.tally} />}
      {past?.games.length === 0 && !page && (
        <NothingYet href={`/t/${code}`} action="Go to the table">
          No hand has been finished here yet. Each game’s score and replay will show on this page.
        </NothingYet>
      )}
      {past?.games.length === 0 && page > 0 && <Panel>This table’s games do not go back this far.</Panel>}
      {past?.games.map((game) => (
        <Game key={game.number} game={game} href={`/t/${code}/games/${game.number}`} />
      ))}
      {past && <Pager hasMore={past.has_more} />}
    </Page>
  );
}

function Wins({ tally }: { tally: Tally[] }) {
  const most = Math.max(1, ...tally.map(({ wins }) => wins));
  return (
    <Mat as="section" class={styles.tally} data-part="tally">
      <h2>Games won</h2>
      <ol>
        {tally.map((line, place) => (
          <li key={place}>
            {line.wins === most ? <Face {...line} ring="var(--gold)" mood="glad" /> : <Face {...line} />}
            <span>
              <Name {...line} />
            </span>{" "}
            <span>
              <b>{line.wins}</b> of {line.games}
            </span>
          </li>
        ))}
      </ol>
    </Mat>
  );
}

function Game({ game, href }: { game: TableGame; href: string }) {
  const { number, game_name, started_at, progress, hands, standings } = game;
  const tied = !standings.some(({ won }) => won) && "Tied";
  const news = { playing: "In play", abandoned: "Ended early", finished: tied }[progress];
  return (
    <Panel as="article" class={styles.game} data-part="table-game">
      <header>
        <h2>
          {game_name}, game {number}
        </h2>
        {news && <Tag bright={progress === "playing"}>{news}</Tag>}
        <p class={cx(ui.muted, ui.small)}>
          {dayName(new Date(started_at * 1000))} · {counted(hands, "hand")}
          {progress === "playing" && " so far"}
        </p>
      </header>
      <Standings sides={standings} />
      <ButtonLink href={href} aria-label={`Replay and review game ${number}`}>
        Replay and review
      </ButtonLink>
    </Panel>
  );
}
