import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { Switch } from "../../kit/fields";
import type { Game } from "../../kit/games";
import type { Options, Settings } from "../../kit/protocol";
import { useReply } from "../../kit/useReply";
import { useTask } from "../../kit/useTask";
import { Refusal, Waiting } from "../../kit/Waiting";
import { LevelPick, PacePick } from "../settings/pickers";
import { GameChoice } from "./GameChoice";
import { GameOptions } from "./GameOptions";
import "./form.css";

export type Chosen = Pick<Settings, "game" | "options" | "bots" | "pace" | "hints">;
type Props = { initial: Chosen; submitLabel: string; onSubmit: (chosen: Chosen, game: Game) => Promise<unknown> };

export default function TableForm(props: Props) {
  const games = useReply<Game[]>("/api/games");
  return games.reply ? <Form games={games.reply} {...props} /> : <Waiting on={games} />;
}

/** Every option of this game: as in `wanted` where the game offers that, and otherwise its default. */
function optionsOf(game: Game, wanted: Options): Options {
  return Object.fromEntries(
    game.options.map(({ key, choices, default: usual }) => {
      const choice = choices.find(({ value }) => value === wanted[key]);
      return [key, choice ? choice.value : usual];
    }),
  );
}

function Form({ games, initial, submitLabel, onSubmit }: Props & { games: Game[] }) {
  const { bots, pace, hints } = initial;
  const [table, setTable] = useState({ bots, pace, hints });
  const [key, setKey] = useState(initial.game);
  // Kept by game, so that a look at another loses nothing.
  const [wanted, setWanted] = useState({ [initial.game]: initial.options });
  const { busy, error, run } = useTask();
  const game = games.find((each) => each.key === key) ?? (games[0] as Game);
  const options = optionsOf(game, wanted[game.key] ?? {});
  const change = (key: string, changes: Options) => setWanted({ ...wanted, [key]: { ...wanted[key], ...changes } });

  return (
    <form
      class="stack form"
      onSubmit={(event) => {
        event.preventDefault();
        run(() => onSubmit({ game: game.key, options, ...table }, game));
      }}
    >
      <GameChoice
        games={games}
        game={game}
        seats={Number(options.seats ?? game.seats[0])}
        onChange={(key, seats) => {
          setKey(key);
          change(key, { seats });
        }}
      />
      <GameOptions game={game} options={options} onChange={(changes) => change(game.key, changes)} />
      {game.bots && <LevelPick value={table.bots} onChange={(bots) => setTable({ ...table, bots })} />}
      {game.bots && <PacePick value={table.pace} onChange={(pace) => setTable({ ...table, pace })} />}
      <Switch
        label="Hints"
        help="Anyone may ask what to play, and why."
        value={table.hints}
        onChange={(hints) => setTable({ ...table, hints })}
      />
      <div class="stack form-foot">
        <Refusal text={error} />
        <Button kind="primary" class="part-big" type="submit" aria-busy={busy}>
          {submitLabel}
        </Button>
      </div>
    </form>
  );
}
