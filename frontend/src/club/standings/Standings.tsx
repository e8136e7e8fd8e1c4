import { useState } from "preact/hooks";
import { Face, Name } from "../../kit/Face";
import { ui } from "../../kit/ui";
import { counted } from "../../kit/words";
import { MemberSheet } from "./MemberSheet";
import styles from "./Standings.module.css";
import type { SeasonProps } from "./season";

/** The first `most` lines, and the reader's own. A name opens that member's season. */
export function Standings({ most = Infinity, ...props }: SeasonProps & { most?: number }) {
  const { club, standings } = props;
  const [opened, open] = useState<number>();
  const lines = standings.filter((line, place) => place < most || line.member === club.me);
  const chosen = standings.find((line) => line.member === opened);
  const rated = standings.some((line) => line.rating !== null);
  return (
    <div class={styles.frame}>
      <table class={styles.table} data-part="standings">
        <thead>
          <tr>
            <th scope="col">
              <span class={ui.unseen}>Place and name</span>
            </th>
            <th scope="col" class={styles.wide}>
              Games
            </th>
            <th scope="col">Wins</th>
            <th scope="col" class={styles.wide}>
              Loners
            </th>
            {rated && <th scope="col">Rating</th>}
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <tr key={line.member} data-own={line.member === club.me || undefined}>
              <th scope="row">
                <button type="button" aria-haspopup="dialog" onClick={() => open(line.member)}>
                  <span class={styles.rank} data-rank={line.rank}>
                    {line.rank}
                  </span>{" "}
                  <Face name={line.name} face={line.face} class={styles.face} />
                  <span class={styles.name}>
                    <Name name={line.name} />{" "}
                    <small class={styles.narrow}>
                      <span>{counted(line.games, "game")}</span>{" "}
                      {line.loners > 0 && <span>{counted(line.loners, "loner")}</span>}
                    </small>
                  </span>
                </button>
              </th>
              <td class={styles.wide}>{line.games}</td>
              <td>{line.wins}</td>
              <td class={styles.wide}>{line.loners}</td>
              {rated && <td class={styles.rating}>{line.rating ?? "–"}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {chosen && <MemberSheet {...props} line={chosen} onClose={() => open(undefined)} />}
    </div>
  );
}
