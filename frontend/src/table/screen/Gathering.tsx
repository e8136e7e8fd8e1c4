import { Face } from "../../kit/Face";
import { Fan } from "../../kit/Fan";
import { Mat } from "../../kit/Panel";
import { useHere } from "../context";
import { rulesOf, titleOf } from "../lobby/terms";
import { Notices } from "../notices/Notices";
import { standing } from "../seats/standing";
import { ScanToJoin } from "./ScanToJoin";
import styles from "./screen.module.css";

/** The lobby, from across a room: who has sat down, and how to join them. */
export function Gathering() {
  const { table, shorts, rings } = useHere();
  const { seats } = table;
  return (
    <div class={styles.gathering} data-part="gathering" data-surface="wood">
      <header>
        <h1>{titleOf(table)}</h1>
        <p>{rulesOf(table)}</p>
      </header>
      <Mat as="section" class={styles.mat} aria-label="Seats">
        <Fan cards="AH JD JH" />
        {seats.map((sitter, seat) => {
          // Clockwise from the bottom, as they will sit in the game.
          const angle = (2 * Math.PI * seat) / seats.length;
          const place = { "--across": -Math.sin(angle), "--down": Math.cos(angle), "--ring": rings[seat] };
          return (
            <div key={seat} class={styles.seat} style={place} data-part="plate" data-seat={seat}>
              {sitter ? <Face {...sitter} ring={rings[seat]} /> : <span class={styles.vacant} />}
              <p>
                {sitter ? (
                  <b dir="auto" translate={false} data-part="name">
                    {shorts[seat]}
                  </b>
                ) : (
                  "Free seat"
                )}
              </p>
              <small>{standing(table, seat)}</small>
            </div>
          );
        })}
      </Mat>
      <div class={styles.side}>
        <Notices />
        <ScanToJoin />
        <p>
          {seats.some((sitter) => sitter && !sitter.bot)
            ? "Anyone seated can start the game from their phone."
            : "The table shows here. Your cards stay on your phone."}
        </p>
      </div>
    </div>
  );
}
