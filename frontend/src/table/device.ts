// What the page asks of the device. Each is missing somewhere, and the game goes on without it.

import { useEffect } from "preact/hooks";

/** Browsers drop the lock whenever the page is hidden, and Safari grants it only after a tap. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !navigator.wakeLock) return;
    let lock: WakeLockSentinel | undefined;
    const ask = async () => {
      if (document.hidden || lock?.released === false) return;
      lock = await navigator.wakeLock.request("screen").catch(() => undefined);
    };
    const occasions = ["visibilitychange", "click"];
    for (const occasion of occasions) document.addEventListener(occasion, ask);
    ask();
    return () => {
      for (const occasion of occasions) document.removeEventListener(occasion, ask);
      lock?.release();
    };
  }, [wanted]);
}

/** Copies a field's text. Over plain HTTP there is no clipboard API, only the old command. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

let keyboard = false;
addEventListener("keydown", () => (keyboard = true), true);
addEventListener("pointerdown", () => (keyboard = false), true);

/** Focuses the control that a keyboard player needs next, as the one they last used has left the page. */
export function offerFocus(within: HTMLElement | null, selector: string): void {
  const control = within?.querySelector<HTMLElement>(selector);
  queueMicrotask(() => {
    const idle = document.activeElement === document.body || document.activeElement?.closest("[data-part=dock]");
    if (keyboard && idle) control?.focus({ preventScroll: true });
  });
}
