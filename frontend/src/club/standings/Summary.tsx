import { LinkRow, List } from "../../kit/LinkRow";
import { ui } from "../../kit/ui";
import { counted, isolated } from "../../kit/words";
import type { ClubProps } from "../club";
import { Section } from "../Section";
import { AddGame } from "./AddGame";
import { Results } from "./Results";
import { Standings } from "./Standings";

const LINES = 8;
const RESULTS = 2;

/** The season in brief, on the club's own page. */
export function Summary({ club, again }: ClubProps) {
  const { standings, season } = club;
  const latest = season.latest.results.slice(0, RESULTS);
  const aside = <span class={ui.muted}>{`${isolated(season.name)} · ${counted(season.games, "game")}`}</span>;
  return (
    <Section title="Standings" aside={aside}>
      {standings.length ? (
        <Standings club={club} again={again} standings={standings} season={season} most={LINES} />
      ) : (
        <p>Games at the club’s tables and parties count here by themselves. You can add one played with real cards.</p>
      )}
      <AddGame club={club} again={again} />
      {latest.length > 0 && <Results club={club} again={again} results={latest} />}
      {(latest.length > 0 || season.all.length > 1) && (
        <List>
          <LinkRow
            href={`/c/${club.code}/standings`}
            icon="scores"
            title="The whole season"
            detail="Chart, partnerships, results and other seasons"
          />
        </List>
      )}
    </Section>
  );
}
