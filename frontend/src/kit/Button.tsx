import { type ButtonHTMLAttributes, type ComponentChildren, type JSX, toChildArray } from "preact";
import styles from "./Button.module.css";
import { cx } from "./ui";

/** `primary` is gold, `plain` is outlined, `quiet` has no ground and `link` is underlined words. */
type Look = { kind?: "primary" | "plain" | "quiet" | "link"; big?: boolean; class?: string };

function looking({ kind = "plain", big, class: extra }: Look) {
  return { class: cx(styles.button, extra), "data-kind": kind, "data-big": big || undefined };
}

/** Neighboring words as one text. A browser's translation would make each piece a column of its own. */
function joined(children: ComponentChildren): ComponentChildren {
  const parts: ReturnType<typeof toChildArray> = [];
  for (const child of toChildArray(children)) {
    const runsOn = typeof child !== "object" && typeof (parts[parts.length - 1] ?? null) !== "object";
    parts.push(runsOn ? `${parts.pop()}${child}` : child);
  }
  return parts;
}

export function Button({ kind, big, class: extra, children, ...rest }: ButtonHTMLAttributes<HTMLButtonElement> & Look) {
  return (
    <button type="button" {...looking({ kind, big, class: extra })} {...rest}>
      {joined(children)}
    </button>
  );
}

/** A link that looks like a button. */
export function ButtonLink({ kind, big, class: extra, children, ...rest }: JSX.IntrinsicElements["a"] & Look) {
  return (
    <a {...looking({ kind, big, class: extra })} {...rest}>
      {joined(children)}
    </a>
  );
}
