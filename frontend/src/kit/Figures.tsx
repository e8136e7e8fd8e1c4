import styles from "./Figures.module.css";

export type Figure = { label: string; value: string | number; detail?: string };

/** Large numbers in tiles, each with what it counts. */
export function Figures({ figures }: { figures: Figure[] }) {
  return (
    <dl class={styles.figures}>
      {figures.map(({ label, value, detail }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <b>{value}</b> {detail && <span>{detail}</span>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
