import { Select, Switch } from "../../kit/fields";
import type { Game, Option } from "../../kit/games";
import type { Options } from "../../kit/protocol";

type Props = { game: Game; options: Options; onChange: (changes: Options) => void };

export function GameOptions({ game, options, onChange }: Props) {
  const houseRules = game.options.filter((option) => option.house_rule);
  const changed = houseRules.filter((option) => options[option.key] !== option.default);
  const preset = game.presets.find((each) => game.options.every(({ key }) => each.options[key] === options[key]));

  function field({ key, label, help, choices, house_rule, default: usual }: Option) {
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
      <div class="form-pair">{game.options.filter((option) => !option.house_rule).map(field)}</div>
      {houseRules.length > 0 && (
        <details class="form-fold">
          <summary>
            <b>House rules</b>{" "}
            <span class="muted">{preset?.name ?? (changed.length ? `${changed.length} changed` : "Standard")}</span>
          </summary>
          <div class="stack">
            {game.presets.length > 0 && (
              <fieldset class="control-group form-presets" aria-label="Presets">
                {game.presets.map((each) => (
                  <button
                    key={each.name}
                    type="button"
                    class="button"
                    aria-pressed={each === preset}
                    onClick={() => onChange(each.options)}
                  >
                    {each.name}
                  </button>
                ))}
              </fieldset>
            )}
            {houseRules.map(field)}
          </div>
        </details>
      )}
    </>
  );
}
