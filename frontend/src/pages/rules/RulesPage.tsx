import { type Game, sizeOf } from "../../kit/games";
import { LinkRow } from "../../kit/LinkRow";
import { Page } from "../../kit/Page";
import type { PageProps } from "../../kit/route";
import { useReply } from "../../kit/useReply";
import { Waiting } from "../../kit/Waiting";
import Rules from "./Rules";

/** One game's rules, or else the list of games. */
export default function RulesPage({ params: [key] }: PageProps) {
  const games = useReply<Game[]>("/api/games");
  const game = games.reply?.find((each) => each.key === key);
  return (
    <Page title="How to play">
      {!games.reply && <Waiting on={games} />}
      {game && (
        <>
          <article class="panel stack">
            <header class="rules-head">
              <h2>{game.name}</h2>
              <span class="part-tag">{sizeOf(game)}</span>
            </header>
            <Rules game={game.key} />
            <a class="button primary part-big" href={`/new?game=${game.key}`}>
              Play {game.name}
            </a>
          </article>
          <h2>Other games</h2>
        </>
      )}
      {games.reply && (
        <ul class="part-list">
          {games.reply
            .filter((each) => each !== game)
            .map((each) => (
              <LinkRow key={each.key} href={`/rules/${each.key}`} title={each.name} detail={each.blurb}>
                <span class="part-tag">{sizeOf(each)}</span>
              </LinkRow>
            ))}
        </ul>
      )}
    </Page>
  );
}
