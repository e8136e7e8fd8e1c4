import type { ComponentChildren } from "preact";
import { Icon } from "../../kit/Icon";
import "./parts.css";

type Props = { href: string; title: string; detail: string; children?: ComponentChildren };

/** One line of a `part-list`. Any children stand beside the title. */
export function LinkRow({ href, title, detail, children }: Props) {
  return (
    <li>
      <a class="part-link" href={href}>
        <span class="part-words">
          <span class="part-title">
            <b>{title}</b> {children}
          </span>{" "}
          <span class="muted small">{detail}</span>
        </span>
        <Icon name="back" />
      </a>
    </li>
  );
}
