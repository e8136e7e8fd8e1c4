import { useId } from "preact/hooks";
import "./controls.css";

export type Choices<Value> = readonly { value: Value; label: string }[];
type Props<Value> = { label: string; help?: string; value: Value; onChange: (value: Value) => void };
type ChoiceProps<Value> = Props<Value> & { choices: Choices<Value> };

/** A few choices side by side. */
export function Pick<Value>({ label, help, choices, value, onChange }: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset class="control-group">
      <legend>{label}</legend>
      <div class="control-pick">
        {choices.map((choice) => (
          <label key={choice.label}>
            <input type="radio" name={name} checked={choice.value === value} onChange={() => onChange(choice.value)} />
            <span>{choice.label}</span>
          </label>
        ))}
      </div>
      {help && <p class="muted small">{help}</p>}
    </fieldset>
  );
}

export function Select<Value>({ label, help, choices, value, onChange }: ChoiceProps<Value>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={choices.findIndex((choice) => choice.value === value)}
        onChange={(event) => onChange(choices[event.currentTarget.selectedIndex]?.value as Value)}
      >
        {choices.map((choice, index) => (
          <option key={choice.label} value={index}>
            {choice.label}
          </option>
        ))}
      </select>
      {help && <p class="control-help muted small">{help}</p>}
    </div>
  );
}

export function Switch({ label, help, value, onChange }: Props<boolean>) {
  return (
    <label class="control-switch">
      <span>
        <b>{label}</b>
        {help && <span class="muted small"> {help}</span>}
      </span>
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}
