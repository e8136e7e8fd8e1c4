import { ButtonLink } from "../../kit/Button";
import { sizeOf } from "../../kit/games";
import { LinkRow, List } from "../../kit/LinkRow";
import { Page } from "../../kit/Page";
import { Tag } from "../../kit/Panel";
import type { PageProps } from "../../kit/route";
import { SeatPlan } from "../../kit/SeatPlan";
import { ui } from "../../kit/ui";
import { useReply } from "../../kit/useReply";
import { Waiting } from "../../kit/Waiting";
import type { GameEntry, RulesPage as Rulebook } from "../../protocol";
import { RuleText } from "./Rules";

/** One game's rules, or else the list of games. */
export default function RulesPage({ params: [key] }: PageProps) {
  const games = useReply<GameEntry[]>("/api/games");
  const rules = useReply<Rulebook>(key ? `/api/games/${key}/rules` : null);
  const game = games.reply?.find((each) => each.key === key);
  const awaited = !games.reply ? games : key && !rules.reply && rules;
  return (
    <Page title="How to play">
      {awaited && <Waiting on={awaited} />}
      {game && rules.reply && (
        <>
          <header class={ui.stack}>
            <div class={ui.row}>
              <h2>{game.name}</h2>
              <Tag>{sizeOf(game)}</Tag>
            </div>
            <p class={ui.muted}>{game.blurb}</p>
          </header>
          <RuleText {...rules.reply} />
          <ButtonLink kind="primary" big href={`/new?game=${game.key}`}>
            Play {game.name}
          </ButtonLink>
          <h2>Other games</h2>
        </>
      )}
      {!awaited && (
        <List>
          {games.reply
            ?.filter((each) => each !== game)
            .map((each) => (
              <LinkRow
                key={each.key}
                href={`/rules/${each.key}`}
                title={each.name}
                detail={each.blurb}
                picture={<SeatPlan seats={Math.max(...each.seats)} />}
              >
                <Tag>{sizeOf(each)}</Tag>
              </LinkRow>
            ))}
        </List>
      )}
    </Page>
  );
}
