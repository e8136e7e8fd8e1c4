import type { ComponentChildren } from "preact";
import { Icon } from "../../kit/Icon";
import "./parts.css";

type Props = { title: string; detail: string; children?: ComponentChildren } & (
  | { href: string }
  | { onClick: () => void }
);

/** One line of a `part-list`. Any children stand beside the title. */
export function LinkRow({ title, detail, children, ...action }: Props) {
  const Control = "href" in action ? "a" : "button";
  return (
    <li>
      <Control class="part-link" {...action}>
        <span class="part-words">
          <span class="part-title">
            <b>{title}</b> {children}
          </span>{" "}
          <span class="muted small">{detail}</span>
        </span>
        <Icon name="back" />
      </Control>
    </li>
  );
}
