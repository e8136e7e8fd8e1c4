import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../kit/Button";
import { useHere } from "../context";
import { offerFocus } from "../device";
import { useCast } from "./cast";
import styles from "./Dock.module.css";

/** Hot-seat. The button lies on the felt, where no tap of the last player's can have been aimed. */
export function Cover({ seat }: { seat: number }) {
  const { online, tell } = useHere();
  const { shorts } = useCast();
  const cover = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => offerFocus(cover.current, "button"), [online]);
  return (
    <div class={styles.cover} data-part="cover" ref={cover}>
      <Button kind="primary" disabled={!online} onClick={() => tell({ type: "reveal", seat })}>
        {`Show ${shorts[seat]}’s cards`}
      </Button>
    </div>
  );
}
