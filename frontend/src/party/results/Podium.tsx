import { useEffect } from "preact/hooks";
import { Faces } from "../../kit/Face";
import { Mat } from "../../kit/Panel";
import { cx } from "../../kit/ui";
import { counted } from "../../kit/words";
import { Names } from "../Names";
import { useRoom } from "../room";
import { ordinal, pointsIn } from "../words";
import styles from "./results.module.css";

const FACES = 3;
const NAMES = 4;
/** The board draws more letters than this smaller. */
const LONG = 28;

/** The first three places and the other prizes, sized by its text. Those who tie share a step. */
export function Podium({ class: extra, cheering }: { class?: string; cheering?: boolean }) {
  const { party, who } = useRoom();
  const { podium = [], loners = [], booby = [] } = party.prizes ?? {};
  const lineOf = (id?: number) => party.standings.find(({ player }) => player === id);
  const placed = party.standings.filter(({ player }) => podium.includes(player));
  // Someone who only sat out has a rank but no prize, so places are counted among those who have one.
  const steps = [...new Set(placed.map(({ rank }) => rank))].map((rank) => ({
    rank: 1 + placed.filter((line) => line.rank < rank).length,
    players: placed.filter((line) => line.rank === rank).map(({ player }) => player),
  }));
  const prizes = [
    { title: "Most loners", players: loners, detail: counted(lineOf(loners[0])?.loners ?? 0, "loner") },
    { title: "Booby prize", players: booby, detail: pointsIn(party.settings, lineOf(booby[0])?.points ?? 0) },
  ].filter(({ players }) => players.length);

  const cheered = podium.length > 0 && (cheering || podium.includes(party.me ?? 0));
  useEffect(() => {
    if (cheered)
      import("../../table/scores/confetti").then(
        ({ cheer }) => cheer(),
        () => {},
      );
  }, [cheered]);

  return (
    <Mat class={cx(styles.podium, extra)} data-part="podium">
      {!steps.length && <p>The party ended before any score was in.</p>}
      <ol>
        {steps.map(({ rank, players }) => (
          <li key={rank} data-rank={rank} data-shared={players.length > 1 || undefined}>
            <Faces of={players.slice(0, FACES).map((id) => ({ ...who(id), mood: "glad" as const }))} />
            <Winners players={players} />
            <p>
              <strong>{ordinal(rank)}</strong> {pointsIn(party.settings, lineOf(players[0])?.points ?? 0)}
            </p>
          </li>
        ))}
      </ol>
      {prizes.length > 0 && (
        <dl>
          {prizes.map(({ title, players, detail }) => (
            <div key={title}>
              <dt>{title}</dt>
              <dd>
                <Winners players={players} /> <span>{detail}</span>
              </dd>
            </div>
          ))}
        </dl>
      )}
    </Mat>
  );
}

function Winners({ players }: { players: number[] }) {
  const { who } = useRoom();
  return (
    <b data-long={players.map((id) => who(id).name).join().length > LONG || undefined}>
      <Names of={players} most={NAMES} />
    </b>
  );
}
