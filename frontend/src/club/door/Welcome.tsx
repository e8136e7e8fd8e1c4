import type { ComponentChildren } from "preact";
import { Fan } from "../../kit/Fan";
import { Mat } from "../../kit/Panel";
import styles from "./door.module.css";

export function Welcome({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <Mat class={styles.mat}>
      <Fan cards="JC JS AC KC QC" class={styles.cards} />
      <h2>{title}</h2>
      <p>{children}</p>
    </Mat>
  );
}
