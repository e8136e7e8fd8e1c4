import "./parts.css";

export type Figure = { label: string; value: string | number; detail?: string };

/** Large numbers in tiles, each with what it counts. */
export function Figures({ figures }: { figures: Figure[] }) {
  return (
    <dl class="part-figures">
      {figures.map(({ label, value, detail }) => (
        <div key={label}>
          <dt class="muted small">{label}</dt>
          <dd>
            <b>{value}</b> {detail && <span class="muted small">{detail}</span>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
