import { Button } from "../../kit/Button";
import { Icon } from "../../kit/Icon";
import styles from "./results.module.css";

type Props = { place: number; count: number; onChange: (place: number) => void };

/** Steps through a round's hands. */
export function Pager({ place, count, onChange }: Props) {
  return (
    <div class={styles.pager} data-repeats>
      <Button aria-label="The hand before" disabled={!place} onClick={() => onChange(place - 1)}>
        <Icon name="back" />
      </Button>
      <h3 aria-live="polite">
        Hand {place + 1} of {count}
      </h3>
      <Button aria-label="The next hand" disabled={place + 1 >= count} onClick={() => onChange(place + 1)}>
        <Icon name="next" />
      </Button>
    </div>
  );
}
