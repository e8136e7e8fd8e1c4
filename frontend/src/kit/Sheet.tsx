import { type ComponentChildren, createContext } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button";
import { Icon } from "./Icon";
import styles from "./Sheet.module.css";
import { cx, ui } from "./ui";

type Props = { title: string; onClose: () => void; children: ComponentChildren };

/** Whatever must stay in reach when a sheet covers the page. Every sheet draws it first. */
export const AtopSheets = createContext<ComponentChildren>(null);

/** A modal dialog, open while it is rendered: it rises from the foot of a phone and is centred on a wider screen. */
export function Sheet({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => queueMicrotask(() => opener?.focus());
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      class={styles.sheet}
      data-surface="paper"
      aria-labelledby={heading}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <Button kind="quiet" aria-label="Close" onClick={onClose}>
          <Icon name="close" />
        </Button>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text must scroll by keyboard */}
      <div class={cx(styles.body, ui.stack)} tabIndex={0}>
        {useContext(AtopSheets)}
        {children}
      </div>
    </dialog>
  );
}
