import { useId, useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { Pick } from "../../kit/fields";
import { SeatPlan } from "../../kit/SeatPlan";
import { counted } from "../../kit/words";
import type { GameEntry } from "../../protocol";
import styles from "./form.module.css";

type Props = { games: GameEntry[]; game: GameEntry; seats: number; onChange: (game: GameEntry, seats: number) => void };

/**
 * The games with room for so many, each at its smallest such table. Those that fit need no bots, except for the first
 * game of all, which is what most people came for.
 */
function roomFor(people: number, games: GameEntry[]) {
  const offers = games.flatMap((game) => {
    const seats = game.seats.find((size) => size >= people);
    return seats ? [{ game, seats, fits: seats === people || game === games[0] }] : [];
  });
  return offers.sort((one, other) => Number(other.fits) - Number(one.fits));
}

export function GameChoice({ games, game: chosen, seats: chosenSeats, onChange }: Props) {
  const [counting, setPeople] = useState(chosenSeats);
  // A smaller game or table may have been chosen meanwhile, here or by someone else.
  const people = Math.min(counting, chosenSeats);
  const [all, showAll] = useState(false);
  const offers = roomFor(people, games);
  const shown = offers
    .filter(({ game, fits }) => all || fits || game === chosen)
    .map((offer) => (offer.game === chosen ? { ...offer, seats: chosenSeats } : offer));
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
          const best = offers.find(({ game, fits }) => game === chosen && fits) ?? offers[0];
          setPeople(count);
          showAll(false);
          if (best) onChange(best.game, best.seats);
        }}
      />
      <fieldset class={styles.games}>
        <legend>Game</legend>
        {shown.map(({ game, seats, fits }) => (
          <label key={game.key} data-chosen={game === chosen || undefined}>
            <input type="radio" name={name} checked={game === chosen} onChange={() => onChange(game, seats)} />
            <span>
              <b>{game.name}</b>
              {seats > people && <small> with {counted(seats - people, "bot")}</small>}
              {(fits || game === chosen) && <small class={styles.blurb}> {game.blurb}</small>}
            </span>
            <SeatPlan seats={seats} people={people} />
          </label>
        ))}
      </fieldset>
      {(all || shown.length < offers.length) && (
        <Button aria-expanded={all} onClick={() => showAll(!all)}>
          {all ? "Fewer games" : `${counted(offers.length - shown.length, "more game")}, with bots`}
        </Button>
      )}
    </>
  );
}
