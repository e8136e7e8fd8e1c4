import { useLayoutEffect, useRef, useState } from "preact/hooks";

type Box = { width: number; height: number; em: number };

const remembered = new Map<string, Box>();
addEventListener("resize", () => remembered.clear());

/**
 * The size of an element and of its text, kept up to date. Its children must not affect that size.
 * `shape` names the element and whatever decides its room. When a shape comes round again it is drawn at once at the
 * size it had, which saves laying the table out twice just as cards start to move.
 */
export function useBox<Kind extends HTMLElement>(shape: string) {
  const ref = useRef<Kind>(null);
  const drawn = useRef<Box>();
  const [, redraw] = useState<Box>();
  drawn.current = remembered.get(shape) ?? drawn.current;
  useLayoutEffect(() => {
    const element = ref.current as Kind;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = element;
      const em = Number.parseFloat(getComputedStyle(element).fontSize);
      const old = drawn.current;
      const box = old?.width === width && old.height === height && old.em === em ? old : { width, height, em };
      remembered.set(shape, box);
      drawn.current = box;
      if (box !== old) redraw(box);
    };
    if (!remembered.has(shape)) measure();
    // On the next frame: a new layout may change a size again, which an observer must not do.
    let frame = 0;
    const observer = new ResizeObserver(() => (frame = requestAnimationFrame(measure)));
    observer.observe(element);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [shape]);
  return [ref, drawn.current] as const;
}

/** CSS variables in pixels, from numbers. */
export function pixels(lengths: Record<string, number>): Record<string, string> {
  return Object.fromEntries(Object.entries(lengths).map(([name, length]) => [name, `${length.toFixed(1)}px`]));
}
