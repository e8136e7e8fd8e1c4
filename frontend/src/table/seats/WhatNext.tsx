import { Button, ButtonLink } from "../../kit/Button";
import { cx, ui } from "../../kit/ui";
import { useHere } from "../context";
import type { Scene } from "../pacing/scenes";
import styles from "./seats.module.css";
import { isShared } from "./standing";
import { useStart } from "./useStart";

/** Where to go from a game's result. */
export function WhatNext({ scene }: { scene: Scene }) {
  const { table, open } = useHere();
  const { code, kind, mine, status } = table;
  const { game_number } = scene.past ?? table;
  const again = kind.can.includes("rematch");
  return (
    <div class={styles.next}>
      {kind.note && <p class={cx(ui.small, styles.whole)}>{kind.note}</p>}
      {kind.page && (
        <ButtonLink kind="primary" big class={styles.whole} href={kind.page}>
          {kind.counts ? "See the standings" : "Back to the standings"}
        </ButtonLink>
      )}
      {status === "playing" && (
        <p class={styles.whole} role="status">
          The next game is starting…
        </p>
      )}
      {status === "finished" && again && mine.length > 0 && <PlayAgain />}
      {status === "finished" && !mine.length && kind.can.includes("sit") && (
        <Button kind="primary" big class={styles.whole} onClick={() => open("players")}>
          Take a seat
        </Button>
      )}
      <ButtonLink href={`/t/${code}/games/${game_number}`}>Replay and review</ButtonLink>
      {again && <ButtonLink href={`/t/${code}/games`}>Earlier games</ButtonLink>}
    </div>
  );
}

function PlayAgain() {
  const { table, shorts, tell } = useHere();
  const start = useStart();
  const out = table.mine.filter((seat) => table.seats[seat]?.stays_out);
  return (
    <>
      <Button kind="primary" big class={styles.whole} onClick={() => start()}>
        Rematch
      </Button>
      {out.map((seat) => (
        <Button key={seat} class={styles.whole} onClick={() => tell({ type: "take_over", seat })}>
          {isShared(table) ? `Deal ${shorts[seat]} back in` : "Deal me back in"}
        </Button>
      ))}
      {table.sides.some((side) => side.length > 1) && <Button onClick={() => start(true)}>Swap partners</Button>}
      <Button onClick={() => tell({ type: "lobby" })}>Back to the lobby</Button>
    </>
  );
}
