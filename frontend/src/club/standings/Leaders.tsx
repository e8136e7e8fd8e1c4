import { Faces } from "../../kit/Face";
import { Mat } from "../../kit/Panel";
import { counted, isolated, listed } from "../../kit/words";
import type { ClubStanding, SeasonReply } from "../../protocol";
import styles from "./SeasonPage.module.css";

const NAMED = 3;

function namesOf(lines: ClubStanding[]): string {
  const names = lines.map(({ name }) => isolated(name));
  return listed(names.length > NAMED ? [...names.slice(0, NAMED - 1), `${names.length - NAMED + 1} others`] : names);
}

/** Who is on top, and who has the most wins and loners. */
export function Leaders({ standings, season }: SeasonReply) {
  const first = standings.filter((line) => line.rank === 1);
  const title = season.ended_at === null ? "In the lead" : first.length > 1 ? "Champions" : "Champion";
  function most(key: "wins" | "loners", noun: string) {
    const best = Math.max(...standings.map((line) => line[key]));
    return (
      best > 0 && (
        <div>
          <dt>{`Most ${key}`}</dt>
          <dd>
            <b>{namesOf(standings.filter((line) => line[key] === best))}</b> <span>{counted(best, noun)}</span>
          </dd>
        </div>
      )
    );
  }
  return (
    <Mat class={styles.leaders}>
      <div class={styles.first}>
        <Faces
          of={first.slice(0, NAMED).map(({ name, face }) => ({ name, face, mood: "glad", ring: "var(--gold)" }))}
        />
        <p>
          <span>{title}</span> <b>{namesOf(first)}</b>
        </p>
      </div>
      <dl class={styles.prizes}>
        {most("wins", "win")}
        {most("loners", "loner")}
      </dl>
    </Mat>
  );
}
