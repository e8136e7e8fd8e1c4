import type { ComponentChildren } from "preact";
import { Fan } from "../../kit/Fan";
import { Mat } from "../../kit/Panel";
import styles from "./door.module.css";

export function Welcome({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <Mat class={styles.mat}>
      <div class={styles.cards}>
        <Fan cards="JC JS AC KC QC" />
      </div>
      <h2>{title}</h2>
      <p>{children}</p>
    </Mat>
  );
}
