import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";
import styles from "./fields.module.css";
import { Icon } from "./Icon";
import { ui } from "./ui";

export type Choices<Value> = readonly { value: Value; label: string }[];
type Props<Value> = { label: string; help?: string; value: Value; onChange: (value: Value) => void };
type ChoiceProps<Value> = Props<Value> & { choices: Choices<Value> };
type InputProps = Omit<InputHTMLAttributes<HTMLInputElement>, "value" | "onChange" | "type" | "role" | "list">;

function Help({ text }: { text?: string }) {
  return text ? <p class={styles.help}>{text}</p> : null;
}

/** A line of text under its label. `onChange` hears every letter. Any children stand beside it, as a button does. */
export function TextField({ label, help, value, onChange, children, ...input }: Props<string> & InputProps) {
  const id = useId();
  return (
    <div class={styles.field}>
      <label for={id}>{label}</label>
      <div class={styles.line}>
        <input id={id} dir="auto" value={value} onInput={(event) => onChange(event.currentTarget.value)} {...input} />
        {children}
      </div>
      <Help text={help} />
    </div>
  );
}

/** For a code or its link, which a phone must not correct or remember. */
export function CodeField(props: Props<string> & { children?: ComponentChildren }) {
  return (
    <TextField
      required
      placeholder="Code or link"
      autocomplete="off"
      autocapitalize="characters"
      autocorrect="off"
      spellcheck={false}
      enterkeyhint="go"
      {...props}
    />
  );
}

/** A few choices side by side. With `draw`, each is a picture, and its label is for screen readers. */
export function Pick<Value>(props: ChoiceProps<Value> & { draw?: (value: Value) => ComponentChildren }) {
  const { label, help, choices, value, onChange, draw } = props;
  const name = useId();
  return (
    <fieldset class={styles.field}>
      <legend>{label}</legend>
      <div class={draw ? styles.pictures : styles.words}>
        {choices.map((choice) => (
          <label key={choice.label} class={styles.choice}>
            <input type="radio" name={name} checked={choice.value === value} onChange={() => onChange(choice.value)} />
            <span>
              {draw?.(choice.value)}
              <span class={draw && ui.unseen}>{choice.label}</span>
            </span>
          </label>
        ))}
      </div>
      <Help text={help} />
    </fieldset>
  );
}

export function Select<Value>({ label, help, choices, value, onChange }: ChoiceProps<Value>) {
  const id = useId();
  return (
    <div class={styles.field}>
      <label for={id}>{label}</label>
      <div class={styles.select}>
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
        <Icon name="down" />
      </div>
      <Help text={help} />
    </div>
  );
}

export function Switch({ label, help, value, onChange }: Props<boolean>) {
  return (
    <label class={styles.switch}>
      <span>
        <b>{label}</b>
        {help && <span class={styles.help}> {help}</span>}
      </span>
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}

/** A heading that opens to show more. `note` says what is inside without opening it. */
export function Fold({ title, note, children }: { title: string; note?: string; children: ComponentChildren }) {
  return (
    <details class={styles.fold}>
      <summary>
        <b>{title}</b> <span class={ui.muted}>{note}</span>
        <Icon name="down" />
      </summary>
      <div class={ui.stack}>{children}</div>
    </details>
  );
}
