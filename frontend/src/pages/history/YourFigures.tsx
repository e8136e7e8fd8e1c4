import { useState } from "preact/hooks";
import { Face, Name } from "../../kit/Face";
import { Figures } from "../../kit/Figures";
import { Pick } from "../../kit/fields";
import { useMe } from "../../kit/me";
import { Mat } from "../../kit/Panel";
import { cx, ui } from "../../kit/ui";
import { counted } from "../../kit/words";
import type { GameFigures, History } from "../../protocol";
import styles from "./history.module.css";
import { Meter, Meters } from "./Meters";

const PARTNERS_SHOWN = 12;

/** One game's figures at a time, since a trick in one is not a trick in another. */
export function YourFigures({ history: { by_game, limit } }: { history: History }) {
  const [key, setKey] = useState(new URLSearchParams(location.search).get("game"));
  const figures = by_game.find((game) => game.key === key) ?? by_game[0];
  if (!figures) return null;
  const choose = (chosen: string) => {
    history.replaceState(null, "", `?game=${chosen}`);
    setKey(chosen);
  };
  const choices = by_game.map((game) => ({ value: game.key, label: game.name }));
  return (
    <div class={styles.column} data-part="figures">
      {by_game.length > 1 && <Pick label="Game" choices={choices} value={figures.key} onChange={choose} />}
      <Record figures={figures} />
      <HandFigures figures={figures} />
      <p class={cx(ui.muted, ui.small)}>
        These count what you played yourself{limit && ` in your last ${limit.toLocaleString()} games`}: not practice, a
        stand-in’s hands, or others on this device.
      </p>
      {figures.partners.length > 0 && (
        <Meters title="By partner">
          {figures.partners.slice(0, PARTNERS_SHOWN).map(({ name, face, is_bot, games, won }, index) => (
            <Meter
              key={index}
              picture={<Face name={name} face={face} bot={is_bot} />}
              label={<Name name={name} bot={is_bot} />}
              value={`won ${won} of ${games}`}
              band={[0, (100 * won) / games]}
            />
          ))}
        </Meters>
      )}
    </div>
  );
}

function Record({ figures: { name: game, won, finished } }: { figures: GameFigures }) {
  const { name, face } = useMe();
  return (
    <Mat class={styles.record}>
      <Face name={name} face={face} ring="var(--gold)" mood={won ? "glad" : undefined} />
      <p>
        <b>{finished ? counted(won, "win") : game}</b>{" "}
        {finished ? `in ${counted(finished, "game")} of ${game}` : "No finished game of your own yet"}
      </p>
    </Mat>
  );
}

function HandFigures({ figures }: { figures: GameFigures }) {
  const { hands, calls, calls_made, euchres, loners, loners_swept, bids_for_tricks: bids } = figures;
  const tiles = [
    { label: "Hands played", value: hands },
    calls > 0 && { label: "Made it", value: calls_made, detail: `of ${counted(calls, "hand")} as maker` },
    euchres > 0 && { label: bids ? "Sets" : "Euchres", value: euchres, detail: "against the makers" },
    loners > 0 && {
      label: bids ? "Moon shots" : "Loners",
      value: loners,
      detail: `${loners_swept || "none"} took every trick`,
    },
  ];
  return <Figures figures={tiles.flatMap((tile) => tile || [])} />;
}
