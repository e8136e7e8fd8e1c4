import type { ComponentChildren } from "preact";
import { Button } from "../kit/Button";
import { Icon } from "../kit/Icon";
import { useHere } from "./context";
import styles from "./TopBar.module.css";

export function TopBar({ children }: { children: ComponentChildren }) {
  const { table, open, unread, screen } = useHere();
  const talk = table.kind.can.includes("sit");
  return (
    <header class={styles.bar} data-bare={screen || undefined}>
      {!screen && (
        <Button kind="quiet" class={styles.opener} aria-label="Menu" onClick={() => open("menu")}>
          <Icon name="menu" />
        </Button>
      )}
      <div class={styles.middle}>{children}</div>
      {!screen && talk && (
        <Button
          kind="quiet"
          class={styles.opener}
          aria-label={unread ? "Table talk, unread" : "Table talk"}
          data-unread={unread || undefined}
          onClick={() => open("talk")}
        >
          <Icon name="talk" />
        </Button>
      )}
    </header>
  );
}
