import { Card, CardBack } from "./Card";
import styles from "./Fan.module.css";

/** Cards spread as in a hand, for ornament, each as wide as `--card`. With none named, five are face down. */
export function Fan({ cards }: { cards?: string }) {
  const held = cards?.split(" ") ?? Array<undefined>(5).fill(undefined);
  return (
    <span class={styles.fan} aria-hidden="true">
      {held.map((card, place) => (
        <span key={place} style={{ "--from-middle": place - (held.length - 1) / 2 }}>
          {card ? <Card card={card} /> : <CardBack />}
        </span>
      ))}
    </span>
  );
}
