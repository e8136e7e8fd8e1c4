import type { ComponentChildren } from "preact";
import { Button } from "../../kit/Button";
import type { SeatRequest } from "../../kit/protocol";
import { isolated, listed } from "../../kit/words";
import { useHere } from "../context";

/** What needs this guest's attention, above whatever else is showing. */
export function Notices({ trouble }: { trouble: string }) {
  const { table, names, online, tell } = useHere();
  return (
    <div class="table-notices" aria-live="polite">
      {!online && <p class="table-offline">{trouble || "Offline. Reconnecting…"}</p>}
      {table.moved.map(({ seat, can_take_back }) => (
        <Notice key={seat} text={`${names[seat]}’s seat has moved to another browser.`}>
          {can_take_back && (
            <Button kind="primary" onClick={() => tell({ type: "take_back", seat })}>
              Take it back
            </Button>
          )}
          <Button onClick={() => tell({ type: "dismiss", seat })}>That was me</Button>
        </Notice>
      ))}
      {table.requests.map((request) => (
        <Request key={request.request} request={request} />
      ))}
    </div>
  );
}

function Request({ request: { request, seat, name, mine, can_answer, waiting_for } }: { request: SeatRequest }) {
  const { table, names, tell } = useHere();
  if (mine) {
    const deciders = listed(waiting_for.map((each) => names[each] ?? "")) || "a player";
    return (
      <Notice text={`You asked for ${names[seat]}’s seat. Waiting for ${deciders} to agree.`}>
        <Button onClick={() => tell({ type: "withdraw" })}>Never mind</Button>
      </Notice>
    );
  }
  if (!can_answer) return null;
  let text = `Someone says they are ${names[seat]}, in another browser. Allow it only if you know that they are.`;
  if (table.mine.includes(seat)) text = `Another browser is asking for ${names[seat]}’s seat. Is that you?`;
  if (table.seats[seat]?.bot) text = `${isolated(name ?? "")} would like to take over from ${names[seat]} next hand.`;
  return (
    <Notice text={text}>
      <Button onClick={() => tell({ type: "answer", request, yes: true })}>Allow</Button>
      <Button onClick={() => tell({ type: "answer", request, yes: false })}>Refuse</Button>
    </Notice>
  );
}

function Notice({ text, children }: { text: string; children: ComponentChildren }) {
  return (
    <div class="table-notice">
      <p>{text}</p>
      <div class="table-options">{children}</div>
    </div>
  );
}
