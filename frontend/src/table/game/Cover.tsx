import { useEffect, useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { useHere } from "../context";
import { offerFocus } from "../device";
import { BOUNCE_MS } from "./useMove";

/** Hot-seat. The button wakes late and lies far from the hand, so the last player's tap cannot reach it. */
export function Cover({ seat }: { seat: number }) {
  const { names, online, send } = useHere();
  const [awake, setAwake] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setAwake(true), 2 * BOUNCE_MS);
    return () => clearTimeout(timer);
  }, [online]);
  const reveal = () => {
    setAwake(false);
    send({ type: "reveal", seat }).catch(() => setAwake(true));
  };
  return (
    <div
      class="felt-cover"
      data-part="cover"
      ref={(cover) => offerFocus(cover?.querySelector("button:enabled") ?? null)}
    >
      <p>Next to play</p>
      <Button kind="primary" disabled={!awake || !online} onClick={reveal}>
        {names[seat]}
      </Button>
      <p class="muted small">Pass the device, then tap the name to see the cards.</p>
    </div>
  );
}
