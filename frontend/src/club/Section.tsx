import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { ui } from "../kit/ui";
import styles from "./Section.module.css";

type Props = { title: string; aside?: ComponentChildren; children: ComponentChildren };

/** One part of the club's page. `aside` stands at the end of its title's line. */
export function Section({ title, aside, children }: Props) {
  const heading = useId();
  return (
    <section class={ui.stack} aria-labelledby={heading}>
      <header class={styles.head}>
        <h2 id={heading}>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}
