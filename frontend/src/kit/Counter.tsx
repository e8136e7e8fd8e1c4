import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { ApiError } from "./api";
import { Button } from "./Button";
import styles from "./Counter.module.css";
import { Icon } from "./Icon";

/** The server judges the size of a number, and says why one cannot be right. */
export function wholeNumber(typed: string): number {
  const plain = typed.normalize("NFKC").trim().replace("−", "-");
  if (!/^-?\d+$/.test(plain)) throw new ApiError("bad_score", "Give each score as a whole number, such as 7 or 0.");
  return Number(plain);
}

type Props = {
  what: string;
  value: string;
  least?: number;
  placeholder?: string;
  focused?: boolean;
  onChange: (text: string) => void;
  children: ComponentChildren;
};

/** Enter leads to the next of a group, so that half a score is never sent. */
function toNextField(event: KeyboardEvent): void {
  const next = (event.target as HTMLElement).closest(`.${styles.counter}`)?.nextElementSibling;
  if (event.key !== "Enter" || !next) return;
  event.preventDefault();
  next.querySelector("input")?.focus();
}

/** A whole number to type or to step through, under its label. `what` is the thing counted, for the buttons' names. */
export function Counter({ what, value, least = 0, placeholder, focused, onChange, children }: Props) {
  const id = useId();
  const step = (by: number) => onChange(String(Math.max(least, (Number.parseInt(value, 10) || 0) + by)));
  return (
    <div class={styles.counter}>
      <label for={id}>{children}</label>
      <div data-repeats>
        <Button kind="quiet" aria-label={`One less ${what}`} onClick={() => step(-1)}>
          <Icon name="minus" />
        </Button>
        <input
          id={id}
          inputMode="numeric"
          autocomplete="off"
          maxLength={4}
          // A touch keyboard would cover the buttons.
          autofocus={focused && matchMedia("(pointer: fine)").matches}
          placeholder={placeholder}
          value={value}
          onKeyDown={toNextField}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
        <Button kind="quiet" aria-label={`One more ${what}`} onClick={() => step(1)}>
          <Icon name="plus" />
        </Button>
      </div>
    </div>
  );
}

/** Two to a row, where they fit. */
export function Counters({ children }: { children: ComponentChildren }) {
  return <div class={styles.counters}>{children}</div>;
}
