import { useState } from "preact/hooks";
import { Button, ButtonLink } from "../../kit/Button";
import { Face } from "../../kit/Face";
import { Icon } from "../../kit/Icon";
import { Mat, Panel } from "../../kit/Panel";
import type { PageProps } from "../../kit/route";
import { counted } from "../../kit/words";
import { useWakeLock } from "../../table/device";
import { Clock } from "../Clock";
import { Names } from "../Names";
import { Offline } from "../Offline";
import { Podium } from "../results/Podium";
import { InRoom, useRoom } from "../room";
import { Scan } from "../Scan";
import { byName, present, stageOf, termsOf } from "../words";
import { BoardName } from "./BoardName";
import styles from "./board.module.css";
import { Ranking } from "./Ranking";
import { ROOMY, Seating } from "./Seating";
import { usePages } from "./usePages";

const ARRIVALS = 27;
const FEW_ARRIVALS = 14;

export default function BoardPage({ params: [code = ""] }: PageProps) {
  useWakeLock(true);
  return (
    <InRoom code={code} screen>
      <Board />
    </InRoom>
  );
}

/** For a TV across a room. It never scrolls, and needs no touch. */
function Board() {
  const { party } = useRoom();
  const { status, settings, round, round_over, tables, byes, code } = party;
  const between = status === "playing" && round_over;
  const scored = party.standings.some(({ played }) => played);
  // In a large room the standings need the whole board, and get it when nobody is looking for a table.
  const wide = between && tables.length > ROOMY;
  return (
    <main class={styles.board} data-part="board">
      <div class={styles.main}>
        <header>
          <div>
            <p translate={false} dir="auto">
              {settings.name}
            </p>
            <h1>{status === "lobby" ? "Come and play Euchre" : between ? `Round ${round} is done` : stageOf(party)}</h1>
          </div>
          <Clock class={styles.clock} />
        </header>
        {status === "lobby" && <Arrivals />}
        {status === "playing" && (wide ? <Ranking rows={11} columns={2} /> : <Seating key={round} />)}
        {status === "finished" && <Podium class={styles.podium} cheering />}
        {status === "playing" && !wide && byes.length > 0 && (
          <p class={styles.byes}>
            <b>Sitting out:</b> <Names of={byes} />
          </p>
        )}
        <Offline />
      </div>
      <div class={styles.side}>
        {scored && !wide ? (
          <>
            <Ranking key={`${status} ${between}`} rows={8} />
            <Scan class={styles.scan} />
          </>
        ) : (
          <Scan class={styles.poster} address />
        )}
        <Controls back={`/p/${code}`} />
      </div>
    </main>
  );
}

function Arrivals() {
  const { party, who } = useRoom();
  const here = byName(present(party));
  const { shown, size, label } = usePages(here, ARRIVALS);
  const Ground = here.length ? Panel : Mat;
  return (
    <Ground class={styles.arrivals} data-few={size <= FEW_ARRIVALS || undefined}>
      <h2>
        {here.length ? `${counted(here.length, "player")} so far` : "Be the first to join"} <small>{label}</small>
      </h2>
      <ul>
        {shown.map(({ id }) => (
          <li key={id}>
            <Face {...who(id)} />
            <BoardName name={who(id).name} />
          </li>
        ))}
      </ul>
      <p>{termsOf(party.settings)}</p>
    </Ground>
  );
}

/** A browser plays no sound until it has been tapped, so the bell needs this once. */
function Controls({ back }: { back: string }) {
  const [tapped, setTapped] = useState(false);
  function fill() {
    setTapped(true);
    document.documentElement.requestFullscreen?.().catch(() => {});
  }
  return (
    <nav class={styles.controls} aria-label="This board">
      <ButtonLink kind="quiet" href={back} aria-label="Back to the party">
        <Icon name="back" />
      </ButtonLink>
      <Button kind="quiet" onClick={fill}>
        <Icon name={tapped ? "screen" : "bell"} />
        {tapped ? "Full screen" : "Full screen, with sound"}
      </Button>
    </nav>
  );
}
