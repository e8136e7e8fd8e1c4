import type { GameEntry, OptionEntry, Options, PresetEntry } from "../../protocol";

/**
 * What one person has picked for a game: options by their keys, and under `preset` the name of any preset.
 * A preset is kept by name because the goal that comes with it was never itself chosen.
 */
export type Picked = Options;

/** The preset that these options are in every respect, or failing that in their house rules. */
export function presetOf(game: GameEntry, options: Options): PresetEntry | undefined {
  const houseRules = game.options.filter((option) => option.house_rule);
  return matching(game, game.options, options) ?? matching(game, houseRules, options);
}

function matching(game: GameEntry, compared: OptionEntry[], options: Options): PresetEntry | undefined {
  return game.presets.find((preset) => compared.every(({ key }) => preset.options[key] === options[key]));
}

/** The keys that a preset replaces even where they were chosen: the house rules, and the goal if that is all it changes. */
function replacedBy(game: GameEntry, preset: PresetEntry): string[] {
  const changed = game.options.filter(({ key, default: usual }) => preset.options[key] !== usual);
  const goalOnly = changed.every((option) => !option.house_rule);
  return game.options
    .filter((option) => option.house_rule || (goalOnly && changed.includes(option)))
    .map(({ key }) => key);
}

/** Every option of the game: as picked, or else as the preset has it, or else as in `base`, or else its default. */
export function optionsOf(game: GameEntry, base: Options, picked: Picked): Options {
  const preset = game.presets.find(({ name }) => name === picked.preset);
  // A goal in `base` was somebody's choice, unless it came with a preset.
  const wasPreset = matching(game, game.options, base);
  return Object.fromEntries(
    game.options.map(({ key, choices, default: usual }) => {
      const stays = preset && !wasPreset && base[key] !== usual && !replacedBy(game, preset).includes(key);
      const wanted = [picked[key], stays ? base[key] : undefined, preset?.options[key], base[key], usual];
      return [key, wanted.find((value) => choices.some((choice) => choice.value === value)) ?? null];
    }),
  );
}

export function withPreset(game: GameEntry, picked: Picked, preset: PresetEntry): Picked {
  const kept = Object.entries(picked).filter(([key]) => !replacedBy(game, preset).includes(key));
  return { ...Object.fromEntries(kept), preset: preset.name };
}

/** Why these options cannot be played together, if they cannot. */
export function conflictIn(game: GameEntry, options: Options): string | undefined {
  const applies = (clash: Options) => Object.entries(clash).every(([key, value]) => options[key] === value);
  return game.conflicts.find((conflict) => applies(conflict.options))?.reason;
}

/** The entries of `after` that `before` does not have. */
export function changesTo<Fields extends object>(before: Fields, after: Fields): Partial<Fields> {
  const differs = ([key, value]: [string, unknown]) => before[key as keyof Fields] !== value;
  return Object.fromEntries(Object.entries(after).filter(differs)) as Partial<Fields>;
}
