import { useId, useState } from "preact/hooks";
import { Pick } from "../../kit/fields";
import { SeatPlan } from "../../kit/SeatPlan";
import { counted } from "../../kit/words";
import type { GameEntry } from "../../protocol";
import styles from "./form.module.css";

type Props = { games: GameEntry[]; game: GameEntry; seats: number; onChange: (game: GameEntry, seats: number) => void };

/** The games with room for so many, each at its smallest such table. Those that need no bots come first. */
function roomFor(people: number, games: GameEntry[]) {
  const offers = games.flatMap((game) => {
    const seats = game.seats.find((size) => size >= people);
    return seats ? [{ game, seats }] : [];
  });
  return offers.sort((one, other) => Number(one.seats > people) - Number(other.seats > people));
}

export function GameChoice({ games, game: chosen, seats: chosenSeats, onChange }: Props) {
  const [counting, setPeople] = useState(chosenSeats);
  // Someone else may have chosen a smaller game meanwhile.
  const people = Math.min(counting, Math.max(...chosen.seats));
  const name = useId();
  const sizes = [...new Set(games.flatMap((game) => game.seats))].sort();
  return (
    <>
      <Pick
        label="How many of you are there?"
        choices={sizes.map((value) => ({ value, label: String(value) }))}
        value={people}
        onChange={(count) => {
          const offers = roomFor(count, games);
          const best = offers.find(({ game, seats }) => game === chosen && seats === count) ?? offers[0];
          setPeople(count);
          if (best) onChange(best.game, best.seats);
        }}
      />
      <fieldset class={styles.games}>
        <legend>Game</legend>
        {roomFor(people, games).map(({ game, seats }) => (
          <label key={game.key} data-chosen={game === chosen || undefined}>
            <input type="radio" name={name} checked={game === chosen} onChange={() => onChange(game, seats)} />
            <span>
              <b>{game.name}</b>
              {seats > people && <small> with {counted(seats - people, "bot")}</small>}
              {(seats === people || game === chosen) && <small class={styles.blurb}> {game.blurb}</small>}
            </span>
            <SeatPlan seats={seats} people={people} />
          </label>
        ))}
      </fieldset>
    </>
  );
}
