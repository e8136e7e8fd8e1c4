import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Panel } from "../kit/Panel";
import styles from "./Section.module.css";

type Props = { title: string; aside?: ComponentChildren; children: ComponentChildren };

/** One card of paper on the club's page. `aside` stands at the end of its title's line. */
export function Section({ title, aside, children }: Props) {
  const heading = useId();
  return (
    <Panel as="section" aria-labelledby={heading}>
      <header class={styles.head}>
        <h2 id={heading}>{title}</h2>
        {aside}
      </header>
      {children}
    </Panel>
  );
}
