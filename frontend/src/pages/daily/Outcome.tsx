import { ButtonLink } from "../../kit/Button";
import { dealName } from "../../kit/days";
import { Face } from "../../kit/Face";
import { Figures } from "../../kit/Figures";
import { useMe } from "../../kit/me";
import { Mat } from "../../kit/Panel";
import { capital, counted, signed } from "../../kit/words";
import type { DailyBoard, DailyResult } from "../../protocol";
import { rankOf } from "./board";
import { MarginChart } from "./MarginChart";
import styles from "./Outcome.module.css";
import { Share } from "./Share";

type Props = { board: DailyBoard; mine: DailyResult };

export function Outcome({ board, mine }: Props) {
  const { name, face } = useMe();
  const { margin, tied, points, code } = mine;
  const mood = margin ? (margin > 0 ? "glad" : "glum") : undefined;
  const finish = margin ? `${counted(Math.abs(margin), "point")} ${margin > 0 ? "ahead" : "behind"}` : "even";
  const isOpen = board.seconds_left > 0;
  const sharp =
    board.sharp === null
      ? { value: "…", detail: "still playing it" }
      : { value: signed(board.sharp), detail: "the strongest bot’s score" };
  return (
    <div class={styles.outcome}>
      <div class={styles.column}>
        <Mat as="section" class={styles.mat}>
          <h2>{dealName(board.date)}</h2>
          <div class={styles.result} aria-hidden="true">
            <Face name={name} face={face} mood={mood} ring="var(--side-0)" />
            <b data-part="margin">{signed(margin)}</b>
            <Face name="June" bot mood={mood} ring="var(--side-0)" />
          </div>
          <p data-part="standing">
            <b class={styles.rank}>
              {capital(rankOf(mine, board))}
              {isOpen && board.players > 1 && " so far"}
            </b>{" "}
            You and June finished {finish}
            {tied > 0 && `, as did ${tied.toLocaleString()} ${tied > 1 ? "others" : "other player"}`}.
          </p>
          {points.length > 0 && (
            <ol class={styles.hands}>
              {points.map((gained, index) => (
                <li key={index} data-surface="paper" data-ahead={gained > 0 || undefined}>
                  <small>Hand {index + 1}</small> <b>{signed(gained)}</b>
                </li>
              ))}
            </ol>
          )}
          {code && (
            <ButtonLink kind="primary" big href={`/t/${code}/games/1#review`}>
              Review my play
            </ButtonLink>
          )}
        </Mat>
        <Figures
          figures={[
            { label: "Sharp, in your seat", ...sharp },
            {
              label: isOpen ? "Your streak" : "Your streak then",
              value: counted(board.streak, "day"),
              detail: isOpen ? "play the next deal to keep it" : undefined,
            },
          ]}
        />
      </div>
      <div class={styles.column}>
        <MarginChart margins={board.margins ?? []} mine={margin} sharp={board.sharp} />
        <Share board={board} mine={mine} />
      </div>
    </div>
  );
}
