import type { ButtonHTMLAttributes, JSX } from "preact";
import styles from "./Button.module.css";
import { cx } from "./ui";

/** `primary` is gold, `plain` is outlined, `quiet` has no ground and `link` is underlined words. */
type Look = { kind?: "primary" | "plain" | "quiet" | "link"; big?: boolean; class?: string };

function looking({ kind = "plain", big, class: extra }: Look) {
  return { class: cx(styles.button, extra), "data-kind": kind, "data-big": big || undefined };
}

export function Button({ kind, big, class: extra, ...rest }: ButtonHTMLAttributes<HTMLButtonElement> & Look) {
  return <button type="button" {...looking({ kind, big, class: extra })} {...rest} />;
}

/** A link that looks like a button. */
export function ButtonLink({ kind, big, class: extra, ...rest }: JSX.IntrinsicElements["a"] & Look) {
  return <a {...looking({ kind, big, class: extra })} {...rest} />;
}
