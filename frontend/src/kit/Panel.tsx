import type { HTMLAttributes } from "preact";
import styles from "./Panel.module.css";
import { cx, ui } from "./ui";

type Props = Omit<HTMLAttributes<HTMLElement>, "ref"> & { as?: "div" | "section" | "article"; class?: string };

/** A card of paper, on any surface. Its children stack. */
export function Panel({ as: Box = "div", class: extra, ...rest }: Props) {
  return <Box class={cx(ui.stack, styles.panel, extra)} data-surface="paper" {...rest} />;
}

/** A stitched felt mat, on any surface. Its children stack. */
export function Mat({ as: Box = "div", class: extra, ...rest }: Props) {
  return <Box class={cx(ui.stack, styles.mat, extra)} data-surface="felt" {...rest} />;
}

/** A word or two in a pill. A `bright` one asks for attention. */
export function Tag({ bright, children }: { bright?: boolean; children: Props["children"] }) {
  return (
    <span class={styles.tag} data-bright={bright || undefined}>
      {children}
    </span>
  );
}
