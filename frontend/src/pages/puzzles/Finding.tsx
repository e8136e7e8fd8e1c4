import { useEffect, useRef } from "preact/hooks";
import { Refusal } from "../../kit/Waiting";
import styles from "./Finding.module.css";

/** What stands under a tap that asked for a puzzle: that it is being made, or why it was not. */
export function Finding({ busy, error }: { busy: boolean; error: string }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [busy, error]);
  if (!busy && !error) return null;
  return (
    <div ref={box} data-part="finding">
      <Refusal text={error} />
      {busy && (
        <p class={styles.finding} role="status">
          <progress aria-label="Finding a puzzle" />
          Dealing hands to find a new one. A hard one can take half a minute.
        </p>
      )}
    </div>
  );
}
