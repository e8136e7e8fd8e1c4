import { Button, ButtonLink } from "./Button";
import { Panel } from "./Panel";
import type { Fetched } from "./useReply";
import styles from "./Waiting.module.css";

/** Stands in for a reply that has not come. */
export function Waiting({ on }: { on: Fetched<unknown> }) {
  if (!on.error) {
    return (
      <p class={styles.waiting} role="status">
        One moment…
      </p>
    );
  }
  return (
    <Panel>
      <p role="alert">{on.error.message}</p>
      {on.error.mayPass && <Button onClick={on.again}>Try again</Button>}
      {on.error.code === "daily_closed" && (
        <ButtonLink kind="primary" href="/daily">
          Go to the Daily Deal
        </ButtonLink>
      )}
    </Panel>
  );
}

/** Why something was not done. Nothing is drawn for no text. */
export function Refusal({ text }: { text?: string }) {
  return text ? (
    <p class={styles.refusal} role="alert">
      {text}
    </p>
  ) : null;
}
