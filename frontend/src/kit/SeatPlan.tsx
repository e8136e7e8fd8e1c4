import styles from "./SeatPlan.module.css";

/** A little table from above: a gold chair for each person, and a plain one for each bot. */
export function SeatPlan({ seats, people = seats }: { seats: number; people?: number }) {
  return (
    <svg class={styles.plan} viewBox="-24 -24 48 48" aria-hidden="true">
      <circle r="16" />
      {Array.from({ length: seats }, (_, seat) => (
        <circle key={seat} cy="17" r="5.5" transform={`rotate(${(360 * seat) / seats})`} data-bot={seat >= people} />
      ))}
    </svg>
  );
}
