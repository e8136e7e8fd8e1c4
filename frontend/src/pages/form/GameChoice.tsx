import { useId, useState } from "preact/hooks";
import { Pick } from "../../kit/fields";
import type { Game } from "../../kit/games";
import { counted } from "../../kit/words";

type Props = { games: Game[]; game: Game; seats: number; onChange: (key: string, seats: number) => void };

/** The games with room for so many, each at its smallest such table. Those that need no bots come first. */
function roomFor(people: number, games: Game[]) {
  const offers = games.flatMap((game) => {
    const seats = game.seats.find((size) => size >= people);
    return seats ? [{ game, seats }] : [];
  });
  return offers.sort((one, other) => Number(one.seats > people) - Number(other.seats > people));
}

export function GameChoice({ games, game: chosen, seats: chosenSeats, onChange }: Props) {
  const [people, setPeople] = useState(chosenSeats);
  const name = useId();
  const sizes = [...new Set(games.flatMap((game) => game.seats))].sort();
  return (
    <>
      <Pick
        label="How many of you are there?"
        choices={sizes.map((value) => ({ value, label: String(value) }))}
        value={people}
        onChange={(count) => {
          const [best] = roomFor(count, games);
          setPeople(count);
          if (best) onChange(best.game.key, best.seats);
        }}
      />
      <fieldset class="control-group">
        <legend>Game</legend>
        <div class="form-games">
          {roomFor(people, games).map(({ game, seats }) => (
            <label key={game.key} class={game === chosen ? "chosen" : ""}>
              <input type="radio" name={name} checked={game === chosen} onChange={() => onChange(game.key, seats)} />
              <span>
                <b>{game.name}</b>
                {seats > people && <span class="muted small"> with {counted(seats - people, "bot")}</span>}
                {(seats === people || game === chosen) && <span class="form-blurb muted small"> {game.blurb}</span>}
              </span>
            </label>
          ))}
        </div>
      </fieldset>
    </>
  );
}
