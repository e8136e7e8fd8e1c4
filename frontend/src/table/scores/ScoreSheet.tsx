import { Fragment } from "preact";
import { Face } from "../../kit/Face";
import { Suit } from "../../kit/Suit";
import { ui } from "../../kit/ui";
import { Waiting } from "../../kit/Waiting";
import { capital, signed, suitName, withNames } from "../../kit/words";
import type { SheetHand } from "../../protocol";
import { useHere } from "../context";
import { type Cast, castOf, castOfScene, named } from "../game/cast";
import type { Scene } from "../pacing/scenes";
import { points } from "./points";
import styles from "./ScoreSheet.module.css";
import { useSheet } from "./useSheet";

function lineUp(hand: SheetHand | undefined): string {
  return JSON.stringify(hand?.players.map(({ name, role }) => [name, role === "bot"]));
}

/** Each hand is under the names of those who played it, so the heading comes again when a seat changes hands. */
export function ScoreSheet({ scene }: { scene: Scene }) {
  const { table } = useHere();
  const sheet = useSheet(scene);
  const { hands } = sheet;
  if (!sheet.scored) return <p class={ui.muted}>No hand has been scored yet.</p>;
  if (!hands) return <Waiting on={sheet} />;
  const { sides, mine } = castOfScene(table, scene.past);
  const crowded = sides.length > 2;
  return (
    <table class={styles.sheet} data-part="score-sheet" data-crowded={crowded || undefined}>
      <tbody>
        {hands.map((hand, order) => {
          const cast = { ...castOf(hand.players, mine, sides), you: undefined };
          const stoodIn = cast.members.flatMap(({ standIn }, seat) => (standIn ? [seat] : []));
          const note = stoodIn.length > 0 && `A bot played for ${named(stoodIn, { ...cast, names: cast.shorts })}`;
          return (
            <Fragment key={hand.hand_number}>
              {lineUp(hand) !== lineUp(hands[order - 1]) && <Heading cast={cast} />}
              <tr data-part="scored-hand">
                <th scope="row">
                  <span class={styles.hand}>
                    {hand.hand_number}
                    {hand.trump && <Suit suit={hand.trump} />}
                    <span class={ui.unseen}>{hand.trump && suitName(hand.trump)}</span>
                    <span class={crowded ? ui.unseen : styles.headline}>
                      {capital(withNames(hand.headline, cast.shorts))}
                    </span>
                  </span>
                </th>
                {sides.map(([seat = 0]) => (
                  <td key={seat}>
                    {hand.points[seat] !== 0 && <small>{signed(hand.points[seat] ?? 0)} </small>}
                    <b>{points(hand.scores[seat])}</b>
                  </td>
                ))}
              </tr>
              {note && (
                <tr class={styles.note}>
                  <td colSpan={sides.length + 1}>{note}</td>
                </tr>
              )}
            </Fragment>
          );
        })}
      </tbody>
    </table>
  );
}

function Heading({ cast: { sides, members } }: { cast: Cast }) {
  return (
    <tr class={styles.heading}>
      <th scope="col">Hand</th>
      {sides.map((side) => (
        <th key={side[0]} scope="col" style={{ color: members[side[0] ?? 0]?.ring }}>
          {side.map((seat) => (
            <bdi key={seat} translate={members[seat]?.deck} data-part="name">
              {members[seat]?.short}
            </bdi>
          ))}
          {sides.length > 2 && side.map((seat) => members[seat] && <Face key={seat} {...members[seat]} />)}
        </th>
      ))}
    </tr>
  );
}
