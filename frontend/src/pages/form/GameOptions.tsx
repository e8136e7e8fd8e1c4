import { Button } from "../../kit/Button";
import { Fold, Select, Switch } from "../../kit/fields";
import { ui } from "../../kit/ui";
import type { GameEntry, OptionEntry, Options, PresetEntry } from "../../protocol";
import { presetOf } from "./choices";
import styles from "./form.module.css";

type Props = {
  game: GameEntry;
  options: Options;
  onChange: (changes: Options) => void;
  onPreset: (preset: PresetEntry) => void;
};

export function GameOptions({ game, options, onChange, onPreset }: Props) {
  const houseRules = game.options.filter((option) => option.house_rule);
  const changed = houseRules.filter((option) => options[option.key] !== option.default);
  const preset = presetOf(game, options);

  function field({ key, label, help, choices, house_rule, default: usual }: OptionEntry) {
    const value = options[key] ?? null;
    const props = { label, onChange: (value: Options[string]) => onChange({ [key]: value }) };
    return typeof value === "boolean" ? (
      <Switch key={key} help={help} value={value} {...props} />
    ) : (
      <Select key={key} help={house_rule || value !== usual ? help : ""} choices={choices} value={value} {...props} />
    );
  }

  return (
    <>
      <div class={styles.options}>{game.options.filter((option) => !option.house_rule).map(field)}</div>
      {houseRules.length > 0 && (
        <Fold title="House rules" note={preset?.name ?? (changed.length ? `${changed.length} changed` : "Standard")}>
          {game.presets.length > 0 && (
            <fieldset class={ui.pair} aria-label="Presets">
              {game.presets.map((each) => (
                <Button key={each.name} aria-pressed={each === preset} onClick={() => onPreset(each)}>
                  {each.name}
                </Button>
              ))}
            </fieldset>
          )}
          {houseRules.map(field)}
        </Fold>
      )}
    </>
  );
}
