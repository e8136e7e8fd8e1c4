import type { ComponentChildren } from "preact";
import { List } from "../../kit/LinkRow";
import { cx, ui } from "../../kit/ui";
import styles from "./Meters.module.css";

export function Meters({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class={ui.stack}>
      <h2>{title}</h2>
      <List>{children}</List>
    </section>
  );
}

type Props = {
  picture: ComponentChildren;
  label: ComponentChildren;
  value: string;
  note?: string;
  /** The part of the track to fill, in percent. */
  band: [from: number, to: number];
  dot?: number;
};

/** One line of `Meters`: a figure in words, and drawn on a track. */
export function Meter({ picture, label, value, note, band: [from, to], dot }: Props) {
  return (
    <li class={styles.meter} data-part="meter">
      <span class={styles.picture}>{picture}</span>
      <div class={styles.body}>
        <p class={styles.reading}>
          <b>{label}</b> <span>{value}</span>
        </p>
        <div class={styles.track} data-ranged={dot !== undefined || undefined}>
          <span class={styles.band} style={{ left: `${from}%`, width: `${to - from}%` }} />
          {dot !== undefined && <span class={styles.dot} style={{ left: `${dot}%` }} />}
        </div>
        {note && <p class={cx(ui.muted, ui.small)}>{note}</p>}
      </div>
    </li>
  );
}
