import { useState } from "preact/hooks";
import { Button, ButtonLink } from "../../kit/Button";
import { dayName } from "../../kit/days";
import { Fold, Select } from "../../kit/fields";
import { Page } from "../../kit/Page";
import { cx, ui } from "../../kit/ui";
import { useReply } from "../../kit/useReply";
import { Waiting } from "../../kit/Waiting";
import { counted } from "../../kit/words";
import type { ClubReply, SeasonReply } from "../../protocol";
import { routeOf } from "../club";
import { Section } from "../Section";
import { AddGame } from "./AddGame";
import { AllResults } from "./AllResults";
import { Chart } from "./Chart";
import { Leaders } from "./Leaders";
import { Records } from "./Records";
import styles from "./SeasonPage.module.css";
import { SeasonTools } from "./SeasonTools";
import { Standings } from "./Standings";
import { dateOf, type SeasonProps } from "./season";

const LINES = 20;

/** One season of a club, whole. `?season=` names one that is over. */
export default function SeasonPage({ params: [code = ""] }: { params: string[] }) {
  const [asked, ask] = useState(() => Number(new URLSearchParams(location.search).get("season")));
  const fetched = useReply<ClubReply>(routeOf({ code }), { live: true });
  const club = fetched.reply;
  const isPast = club?.season.all.slice(1).some(({ id }) => id === asked);
  const past = useReply<SeasonReply>(isPast ? routeOf({ code }, `/seasons/${asked}`) : null, { version: club });
  const shown = isPast ? past.reply : club;
  function choose(id: number) {
    const current = id === club?.season.id;
    history.replaceState(null, "", current ? location.pathname : `?season=${id}`);
    ask(current ? 0 : id);
  }
  return (
    <Page title={club?.name ?? "Standings"} wide back={{ href: `/c/${code}`, label: "The club" }}>
      {club && (
        <header class={styles.head}>
          {club.season.all.length > 1 ? (
            <Select
              label="Season"
              choices={club.season.all.map(({ id, name }) => ({ value: id, label: name }))}
              value={isPast ? asked : club.season.id}
              onChange={choose}
            />
          ) : (
            <h2 dir="auto">{club.season.name}</h2>
          )}
          {shown && <p class={ui.muted}>{spanOf(shown)}</p>}
        </header>
      )}
      {club && shown ? (
        <Season
          key={shown.season.id}
          club={club}
          again={fetched.again}
          standings={shown.standings}
          season={shown.season}
        />
      ) : (
        <Waiting on={club ? past : fetched} />
      )}
      {fetched.error?.code === "not_a_member" && (
        <ButtonLink kind="primary" href={`/c/${code}`}>
          Go to the club
        </ButtonLink>
      )}
    </Page>
  );
}

function spanOf({ season: { games, started_at, ended_at } }: SeasonReply): string {
  const start = dayName(dateOf(started_at));
  return `${counted(games, "game")} ${ended_at ? `from ${start} to ${dayName(dateOf(ended_at))}` : `since ${start}`}`;
}

function Season(props: SeasonProps) {
  const { club, again, standings, season } = props;
  const [most, setMost] = useState(LINES);
  const partnerships = season.partnerships.map(({ members, games, wins }) => ({
    who: standings.filter((line) => members.includes(line.member)),
    games,
    wins,
  }));
  return (
    <div class={styles.columns}>
      <div class={styles.column}>
        {standings.length > 0 && <Leaders standings={standings} season={season} />}
        <Section title="Standings">
          {standings.length ? <Standings {...props} most={most} /> : <p>No game has counted in this season.</p>}
          {standings.length > most && (
            <Button onClick={() => setMost(Infinity)}>{`Show all ${standings.length}`}</Button>
          )}
          {standings.length > 0 && <p class={cx(ui.muted, ui.small)}>Tap a name to see them head to head.</p>}
          <Fold title="How ratings work">
            <p>
              Everyone starts a season at 1000. A win raises your rating and a loss lowers it. A win is worth more
              against strong opponents, or with a weak partner. The score does not matter.
            </p>
            <p>A game with a bot counts for games and wins, but is not rated. Guests are not ranked.</p>
          </Fold>
        </Section>
        {standings.length > 0 && (
          <Section title="Through the season">
            <Chart chart={season.chart} standings={standings} />
          </Section>
        )}
      </div>
      <div class={styles.column}>
        {partnerships.length > 0 && (
          <Section title="Best partnerships">
            <Records records={partnerships} />
          </Section>
        )}
        <Section title="Results">
          {season.ended_at === null && <AddGame club={club} again={again} />}
          {season.latest.results.length > 0 && <AllResults {...props} />}
        </Section>
        {club.keeper && (
          <Section title="For keepers">
            <SeasonTools {...props} />
          </Section>
        )}
      </div>
    </div>
  );
}
