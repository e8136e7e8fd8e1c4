import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { Switch } from "../../kit/fields";
import { cx, ui } from "../../kit/ui";
import { useReply } from "../../kit/useReply";
import { useTask } from "../../kit/useTask";
import { Refusal, Waiting } from "../../kit/Waiting";
import type { GameEntry, Options, Settings } from "../../protocol";
import { LevelPick, PacePick } from "../settings/pickers";
import { changesTo, conflictIn, optionsOf, type Picked, withPreset } from "./choices";
import styles from "./form.module.css";
import { GameChoice } from "./GameChoice";
import { GameOptions } from "./GameOptions";

export type Chosen = Pick<Settings, "game" | "options" | "bots" | "pace" | "hints">;
type Props = {
  /** It may change while the form is open. Whatever this person has not touched follows it. */
  initial: Chosen;
  /** By game, what this person picked another time. */
  remembered?: Record<string, Picked>;
  submitLabel: string;
  /** `changed` has only what differs from `initial`, and every option of a new game. */
  onSubmit: (chosen: Chosen, game: GameEntry, changed: Partial<Chosen>, picked: Picked) => Promise<unknown>;
};

/** The options that each game last had at this page's table, for when the table goes back to that game. */
const lastOptions: Record<string, Options> = {};

export default function TableForm(props: Props) {
  const games = useReply<GameEntry[]>("/api/games");
  return games.reply ? <Form games={games.reply} {...props} /> : <Waiting on={games} />;
}

function Form({ games, initial, remembered = {}, submitLabel, onSubmit }: Props & { games: GameEntry[] }) {
  const [touched, setTouched] = useState<Partial<Omit<Chosen, "options">>>({});
  const [picks, setPicks] = useState(remembered);
  const { busy, error, run, clear } = useTask();
  lastOptions[initial.game] = initial.options;

  const { game: key, bots, pace, hints } = { ...initial, ...touched };
  const game = games.find((each) => each.key === key) ?? (games[0] as GameEntry);
  const picked = picks[game.key] ?? {};
  const options = optionsOf(game, lastOptions[game.key] ?? {}, picked);
  const conflict = conflictIn(game, options);

  function touch(fields: typeof touched) {
    setTouched({ ...touched, ...fields });
    clear();
  }
  function pick(key: string, picked: Picked) {
    setPicks({ ...picks, [key]: picked });
    clear();
  }
  function submit(event: Event) {
    event.preventDefault();
    if (conflict) return;
    const chosen = { game: game.key, options, bots, pace, hints };
    const changed = changesTo(initial, { ...chosen, options: initial.options });
    const changedOptions = changed.game ? options : (changesTo(initial.options, options) as Options);
    if (Object.keys(changedOptions).length) changed.options = changedOptions;
    run(() => onSubmit(chosen, game, changed, picked));
  }

  return (
    <form class={styles.form} onSubmit={submit}>
      <div class={styles.column}>
        <GameChoice
          games={games}
          game={game}
          seats={Number(options.seats ?? game.seats[0])}
          onChange={(game, seats) => {
            touch({ game: game.key });
            if (game.seats.length > 1) pick(game.key, { ...picks[game.key], seats });
          }}
        />
      </div>
      <div class={styles.column}>
        <GameOptions
          game={game}
          options={options}
          onChange={(changes) => pick(game.key, { ...picked, ...changes })}
          onPreset={(preset) => pick(game.key, withPreset(game, picked, preset))}
        />
        {game.bots && <LevelPick value={bots} onChange={(bots) => touch({ bots })} />}
        {game.bots && <PacePick value={pace} onChange={(pace) => touch({ pace })} />}
        <Switch
          label="Hints"
          help="Anyone may ask what to play, and why."
          value={hints}
          onChange={(hints) => touch({ hints })}
        />
      </div>
      <div class={cx(ui.stack, styles.foot)}>
        <Refusal text={conflict ?? error} />
        <Button kind="primary" big type="submit" disabled={!!conflict} aria-busy={busy}>
          {submitLabel}
        </Button>
      </div>
    </form>
  );
}
