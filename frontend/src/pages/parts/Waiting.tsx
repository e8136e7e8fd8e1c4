import { Button } from "../../kit/Button";
import type { Fetched } from "./useReply";
import "./parts.css";

/** Stands in for a reply that has not come. */
export function Waiting({ on }: { on: Fetched<unknown> }) {
  if (!on.error) {
    return (
      <p class="part-waiting muted" role="status">
        One moment…
      </p>
    );
  }
  const mayPass = ["offline", "try_again", "too_many"].includes(on.error.code);
  return (
    <div class="panel stack">
      <p role="alert">{on.error.message}</p>
      {mayPass && <Button onClick={on.again}>Try again</Button>}
      {on.error.code === "daily_closed" && (
        <a class="button primary" href="/daily">
          Go to the Daily Deal
        </a>
      )}
    </div>
  );
}

export function Refusal({ text }: { text: string }) {
  return text ? (
    <p class="part-refusal error" role="alert">
      {text}
    </p>
  ) : null;
}
