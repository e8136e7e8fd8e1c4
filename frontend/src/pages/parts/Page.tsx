import type { ComponentChildren } from "preact";
import { Icon } from "../../kit/Icon";
import "./parts.css";

type Props = { title: string; wide?: boolean; children: ComponentChildren };

/** A page with its title and the way home. */
export function Page({ title, wide, children }: Props) {
  return (
    <main class={`page stack part-page ${wide ? "wide" : ""}`}>
      <header class="part-head">
        <a class="button quiet" href="/" aria-label="Home">
          <Icon name="back" />
        </a>
        <h1>{title}</h1>
      </header>
      {children}
    </main>
  );
}
