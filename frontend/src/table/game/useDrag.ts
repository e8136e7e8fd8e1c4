import { useEffect, useRef, useState } from "preact/hooks";

/** A finger wanders this far in a tap, and a card must go this far up to be on its way to the felt. */
const WOBBLE_PX = 12;
const THROW_PX = 64;

/** Dragging a card out of the hand. It stays where it was dropped until `moment` has passed. */
export function useDrag(moment: string, onThrow: (place: number) => void) {
  const [held, setHeld] = useState<{ place: number; x: number; y: number; thrown?: boolean }>();
  const last = useRef({ pointer: "", dragged: false, onThrow });
  last.current.onThrow = onThrow;
  // The first change after a throw is the move being sent, and the next is its outcome.
  useEffect(() => setHeld((card) => (card?.thrown ? { ...card, thrown: false } : undefined)), [moment]);

  function begin(down: PointerEvent, place: number, draggable: boolean) {
    Object.assign(last.current, { pointer: down.pointerType, dragged: false });
    if (!draggable || !down.isPrimary || down.button) return;
    const over = new AbortController();
    const listen = (type: "pointermove" | "pointerup" | "pointercancel", handle: (x: number, y: number) => void) =>
      addEventListener(
        type,
        (event) =>
          event.pointerId === down.pointerId && handle(event.clientX - down.clientX, event.clientY - down.clientY),
        { signal: over.signal },
      );
    const end = (thrown: boolean, x: number, y: number) => {
      over.abort();
      setHeld(thrown ? { place, x, y, thrown } : undefined);
      if (thrown) last.current.onThrow(place);
      setTimeout(() => (last.current.dragged = false));
    };
    listen("pointermove", (x, y) => {
      last.current.dragged ||= Math.hypot(x, y) > WOBBLE_PX;
      if (last.current.dragged) setHeld({ place, x, y });
    });
    listen("pointerup", (x, y) => end(y < -THROW_PX || (y < 0 && x < -3 * THROW_PX), x, y));
    listen("pointercancel", (x, y) => end(false, x, y));
  }

  return { held, begin, justEnded: () => last.current.dragged, byMouse: () => last.current.pointer === "mouse" };
}
