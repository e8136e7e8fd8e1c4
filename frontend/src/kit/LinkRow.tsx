import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";
import styles from "./LinkRow.module.css";
import { cx, ui } from "./ui";

type Props = {
  title: string;
  detail?: string;
  icon?: IconName;
  /** Stands before the words, as faces do. */
  picture?: ComponentChildren;
  /** A control of its own, at the end of the line. */
  after?: ComponentChildren;
  children?: ComponentChildren;
} & ({ href: string; target?: "_blank" } | { onClick: () => void });

export function List({ children }: { children: ComponentChildren }) {
  return <ul class={styles.list}>{children}</ul>;
}

/** One line of a `List`. Any children stand beside the title. */
export function LinkRow({ title, detail, icon, picture, after, children, ...action }: Props) {
  const Control = "href" in action ? "a" : "button";
  return (
    <li class={styles.row}>
      <Control class={styles.link} {...action}>
        {icon && <Icon name={icon} class={styles.icon} />}
        {picture}
        <span class={styles.words}>
          <span class={styles.title}>
            <b>{title}</b> {children}
          </span>{" "}
          {detail && <span class={cx(ui.muted, ui.small)}>{detail}</span>}
        </span>
        {!after && <Icon name="next" class={styles.arrow} />}
      </Control>
      {after}
    </li>
  );
}
