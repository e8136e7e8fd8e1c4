import type { ComponentChildren } from "preact";
import { ButtonLink } from "../../kit/Button";
import { Icon } from "../../kit/Icon";
import styles from "./StagedBar.module.css";

type Props = { back: { href: string; label: string }; aside?: ComponentChildren; children: ComponentChildren };

/** The top of a set position: the way back, where a table has its menu. */
export function StagedBar({ back, aside, children }: Props) {
  return (
    <header class={styles.bar}>
      <ButtonLink kind="quiet" class={styles.back} href={back.href} aria-label={back.label}>
        <Icon name="back" />
      </ButtonLink>
      <div>{children}</div>
      {aside}
    </header>
  );
}
