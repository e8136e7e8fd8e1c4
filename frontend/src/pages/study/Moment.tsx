import { ButtonLink } from "../../kit/Button";
import { Face } from "../../kit/Face";
import { Mat, Panel } from "../../kit/Panel";
import { listed, withNames } from "../../kit/words";
import type { Chapter, Decision, Story } from "../../protocol";
import { Cards } from "./Cards";
import { Contract } from "./Contract";
import styles from "./Moment.module.css";
import { scoreText } from "./Standings";
import { type Seated, seatsIn, whoIs } from "./seats";
import { Verdict } from "./Verdict";

type Props = { story: Story; chapter: Chapter; seat: number; decision: Decision; href: string };

/** One decision, with what the seat could see as it made it. */
export function Moment({ story, chapter, seat, decision, href }: Props) {
  const { seats, names } = seatsIn(story, chapter);
  const { trump, plays, taken, tricks, needs, scores, out } = decision;
  const playing = decision.action.startsWith("play ");
  return (
    <Panel as="article" class={styles.moment} data-part="moment">
      <h3>
        Hand {chapter.number}
        {playing && `, trick ${taken.length + 1}`}: {withNames(decision.did, names)}
      </h3>
      <Mat class={styles.seen}>
        <Contract facts={decision} names={names} />
        {plays.length > 0 && (
          <ol class={styles.plays} aria-label="Already played">
            {plays.map(([player, card]) => (
              <li key={player}>
                <Cards cards={[card]} />
                <Face {...whoIs(seats[player] as Seated)} ring={seats[player]?.ring} />
                <small>{names[player]}</small>
              </li>
            ))}
          </ol>
        )}
        <Cards cards={decision.hand} advised={decision.best_card} chosen={decision.card} class={styles.hand} />
      </Mat>
      <table class={styles.sides}>
        <thead>
          <tr>
            <td>{names[decision.dealer]} dealt</td>
            {trump && <th scope="col">Tricks</th>}
            <th scope="col">Score</th>
          </tr>
        </thead>
        <tbody>
          {story.sides.map((side) => {
            const [first = 0] = side;
            return (
              <tr key={first}>
                <th scope="row">{listed(side.map((each) => `${names[each]}${out.includes(each) ? " (out)" : ""}`))}</th>
                {trump && (
                  <td>
                    {side.reduce((sum, each) => sum + (tricks[each] ?? 0), 0)}
                    {needs[first] ? ` of ${needs[first]}` : ""}
                  </td>
                )}
                <td>{scoreText(scores[first] ?? 0)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {decision.partner !== null && <p>{names[decision.partner]} has played the called card.</p>}
      <Verdict decision={decision} seat={seat} names={names} />
      <ButtonLink href={href}>See it with all cards open</ButtonLink>
    </Panel>
  );
}
