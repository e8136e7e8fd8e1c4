/*
 * A double tap is one tap. Soon after a tap and close to it, a control takes another only if it was already there, meaning
 * the same, and is not the one just tapped. A playing card, a text field and a control marked `data-repeats` may be
 * tapped again.
 */
const SOON_MS = 450;
const NEAR_PX = 40;
const STEP_PX = 10;
const CONTROLS = "a[href], button, label, input, select, summary, dialog, [role=button], [data-card]";
const REPEATS = "[data-repeats], input:not([type=checkbox], [type=radio], [type=file])";
const CARRIED = "euchre.tap";

type Spot = { x: number; y: number };
type Seen = Spot & { control: Element; meaning: string };
type Tap = Spot & { control?: Element; around: Seen[]; ended: number };

function controlAt(element: Element | null): Element | undefined {
  const control = element?.closest(CONTROLS);
  return control?.parentElement?.closest("button, label, [role=button]") ?? control ?? undefined;
}

function cardOf(control: Element): string | null | undefined {
  if (control.matches("dialog, label")) return undefined;
  return (control.querySelector("[data-card]") ?? control).getAttribute("data-card");
}

function meaningOf(control: Element): string {
  const words = [control.getAttribute("aria-label"), control.getAttribute("href"), control.textContent];
  return cardOf(control) ?? [...words, control.matches(":disabled")].join();
}

/** What lies under and around a finger as it comes down. */
function lookAround(finger: Spot): Seen[] {
  const seen = [];
  for (let x = finger.x - NEAR_PX; x <= finger.x + NEAR_PX; x += STEP_PX) {
    for (let y = finger.y - NEAR_PX; y <= finger.y + NEAR_PX; y += STEP_PX) {
      const control = controlAt(document.elementFromPoint(x, y));
      if (control) seen.push({ x, y, control, meaning: meaningOf(control) });
    }
  }
  return seen;
}

function within(pixels: number, one: Spot, other: Spot): boolean {
  return Math.abs(one.x - other.x) <= pixels && Math.abs(one.y - other.y) <= pixels;
}

function isStray(first: Tap, finger: Spot, target: Element): boolean {
  const control = controlAt(target);
  if (!control || !within(NEAR_PX, first, finger)) return false;
  const again = control === first.control;
  if (again && target.closest(REPEATS)) return false;
  if (again && !cardOf(control)) return true;
  const meaning = meaningOf(control);
  return !first.around.some(
    (seen) => seen.control === control && seen.meaning === meaning && (again || within(STEP_PX, seen, finger)),
  );
}

export function guardTaps(): void {
  let last: Tap | undefined;
  let pressing: Tap | undefined;
  let stray = false;
  // By the event's own time, so that a busy page does not stretch the gap between two taps.
  const timeOf = (event: Event) => Date.now() - (performance.now() - event.timeStamp);
  const on = <Type extends keyof WindowEventMap>(type: Type, handle: (event: WindowEventMap[Type]) => void) =>
    addEventListener(type, handle, true);

  on("pointerdown", (event) => {
    const target = event.target as Element;
    const finger = { x: event.clientX, y: event.clientY };
    stray = !!last && Math.abs(timeOf(event) - last.ended) < SOON_MS && isStray(last, finger, target);
    pressing = stray ? undefined : { ...finger, control: controlAt(target), around: lookAround(finger), ended: 0 };
    if (stray) event.stopImmediatePropagation();
  });
  on("pointerup", (event) => {
    if (stray) event.stopImmediatePropagation();
    else if (pressing) last = { ...pressing, ended: timeOf(event) };
  });
  for (const type of ["mousedown", "click"] as const) {
    on(type, (event) => {
      if (!stray) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      stray = type !== "click";
    });
  }
  on("pointercancel", () => (stray = false));
  on("keydown", () => {
    last = undefined;
    stray = false;
  });

  // The second tap may land on the page that the first one opened.
  try {
    last = JSON.parse(sessionStorage.getItem(CARRIED) ?? "null") ?? undefined;
    sessionStorage.removeItem(CARRIED);
    addEventListener("pagehide", () => {
      if (!last || Date.now() - last.ended > SOON_MS) return;
      sessionStorage.setItem(CARRIED, JSON.stringify({ x: last.x, y: last.y, ended: last.ended, around: [] }));
    });
  } catch {
    // Some in-app browsers refuse storage.
  }
}
