import { Icon } from "../kit/Icon";
import { cx } from "../kit/ui";
import { useWakeLock } from "../table/device";
import styles from "./party.module.css";
import { useRoom } from "./room";
import { onTheClock, useTimer } from "./timer";

/** The round's timer. It keeps the screen on, since a locked phone cannot ring. */
export function Clock({ class: extra }: { class?: string }) {
  const { party, bellAt } = useRoom();
  const left = useTimer(party, bellAt);
  useWakeLock(!!left);
  if (left === null) return null;
  return (
    <p class={cx(styles.clock, extra)} data-part="clock" data-rung={!left || undefined} role={left ? "timer" : "alert"}>
      {!left && <Icon name="bell" />}
      {left ? onTheClock(left) : "Time’s up"}
    </p>
  );
}
