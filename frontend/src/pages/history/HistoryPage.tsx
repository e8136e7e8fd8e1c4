import { dayName } from "../../kit/days";
import { Faces } from "../../kit/Face";
import { LinkRow, List } from "../../kit/LinkRow";
import { Page } from "../../kit/Page";
import { Panel, Tag } from "../../kit/Panel";
import { ui } from "../../kit/ui";
import { useReply } from "../../kit/useReply";
import { Waiting } from "../../kit/Waiting";
import { isolated, listed } from "../../kit/words";
import type { History, PastGame } from "../../protocol";
import { scoreText } from "../study/Standings";
import { whoIs } from "../study/seats";
import styles from "./history.module.css";
import { NothingYet } from "./NothingYet";
import { Pager, pageAsked } from "./Pager";
import { YourFigures } from "./YourFigures";

const FACES_SHOWN = 3;
const RESULTS = { won: "Won", lost: "Lost", drawn: "Tied", playing: "In play" };
const PARTS = {
  left: "You left early",
  moved: "Went on in another browser",
  stand_in: "A bot stood in",
  companions: "On this device",
};

export default function HistoryPage() {
  const page = pageAsked();
  const fetched = useReply<History>(`/api/history/${page}`, { live: true });
  const history = fetched.reply;
  const withFigures = !page && Boolean(history?.by_game.length);
  if (!history) {
    return (
      <Page title="Your games" wide>
        <Waiting on={fetched} />
      </Page>
    );
  }
  return (
    <Page title="Your games" wide>
      <div class={styles.columns} data-two={withFigures || undefined}>
        {withFigures && <YourFigures history={history} />}
        <div class={styles.column}>
          {history.games.length > 0 ? (
            <section class={ui.stack} data-part="past-games">
              <h2>Step through a game</h2>
              <List>
                {history.games.map((game) => (
                  <Row key={`${game.code} ${game.number}`} game={game} />
                ))}
              </List>
            </section>
          ) : page ? (
            <Panel>Your games do not go back this far.</Panel>
          ) : (
            <NothingYet>
              Your games will show here, with your wins, your partners and every card that was dealt.
            </NothingYet>
          )}
          <Pager hasMore={history.has_more} />
          <List>
            <LinkRow href="/fair" icon="cards" title="Are the deals fair?" detail="Your cards, beside pure chance" />
            <LinkRow href="/replay" icon="book" title="Open a record" detail="A game saved as a file" />
          </List>
        </div>
      </div>
    </Page>
  );
}

function outcomeOf({ progress, part, result, scores }: PastGame): string {
  if (part !== "own") return PARTS[part];
  if (progress === "abandoned") return "Ended early";
  return `${RESULTS[result]} ${scores.length === 2 ? scores.map(scoreText).join(" to ") : ""}`;
}

function Row({ game }: { game: PastGame }) {
  const { code, number, kind, game_name, started_at, company, part, result } = game;
  const day = dayName(new Date(started_at * 1000));
  const names = listed(company.map(({ name }) => isolated(name)));
  const peopleFirst = [...company].sort((one, other) => Number(one.role === "bot") - Number(other.role === "bot"));
  return (
    <LinkRow
      href={`/t/${code}/games/${number}`}
      title={kind.title || game_name}
      detail={names ? `${day} · ${part === "companions" ? "" : "with "}${names}` : day}
      picture={<Faces of={peopleFirst.slice(0, FACES_SHOWN).map(whoIs)} class={styles.company} />}
    >
      <Tag bright={part === "own" && result === "won"}>{outcomeOf(game)}</Tag>
    </LinkRow>
  );
}
