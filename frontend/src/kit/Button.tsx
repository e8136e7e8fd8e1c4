import type { ButtonHTMLAttributes } from "preact";

type Props = ButtonHTMLAttributes<HTMLButtonElement> & { kind?: "primary" | "plain" | "quiet"; class?: string };

/** A link takes the same look from `class="button"`, `"button primary"` or `"button quiet"`. */
export function Button({ kind = "plain", class: extra = "", ...rest }: Props) {
  return <button type="button" class={`button ${kind} ${extra}`} {...rest} />;
}
