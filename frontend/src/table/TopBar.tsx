import type { ComponentChildren } from "preact";
import { Button } from "../kit/Button";
import { Icon } from "../kit/Icon";
import { useHere } from "./context";

export function TopBar({ children }: { children: ComponentChildren }) {
  const { table, open } = useHere();
  return (
    <header class="table-bar">
      <Button kind="quiet" aria-label="Menu" onClick={() => open("menu")}>
        <Icon name="menu" />
      </Button>
      {children}
      {!table.daily && (
        <Button kind="quiet" aria-label="Table talk" onClick={() => open("talk")}>
          <Icon name="talk" />
        </Button>
      )}
    </header>
  );
}
