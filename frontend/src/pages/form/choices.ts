import type { GameEntry, Options } from "../../protocol";

/**
 * What one person has picked for a game: options by their keys, and under `preset` the name of any preset.
 * A preset is kept by name because the goal that comes with it was never itself chosen.
 */
export type Picked = Options;

/** Every option of the game: as picked, or else as the preset has it, or else as in `base`, or else its default. */
export function optionsOf(game: GameEntry, base: Options, picked: Picked): Options {
  const preset = game.presets.find(({ name }) => name === picked.preset)?.options ?? {};
  return Object.fromEntries(
    game.options.map(({ key, choices, house_rule, default: usual }) => {
      const chosenEarlier = !house_rule && base[key] !== usual ? base[key] : undefined;
      const wanted = [picked[key], chosenEarlier, preset[key], base[key], usual];
      return [key, wanted.find((value) => choices.some((choice) => choice.value === value)) ?? null];
    }),
  );
}

/** A preset replaces the house rules that were picked, and nothing else. */
export function withPreset(game: GameEntry, picked: Picked, preset: string): Picked {
  const kept = game.options.filter(({ key, house_rule }) => !house_rule && key in picked);
  return { ...Object.fromEntries(kept.map(({ key }) => [key, picked[key] ?? null])), preset };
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
