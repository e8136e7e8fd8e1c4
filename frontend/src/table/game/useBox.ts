import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** The size of an element and of its text, kept up to date. Its children must not affect that size. */
export function useBox<Kind extends HTMLElement>() {
  const ref = useRef<Kind>(null);
  const [box, setBox] = useState<{ width: number; height: number; em: number }>();
  useLayoutEffect(() => {
    const element = ref.current as Kind;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = element;
      const em = Number.parseFloat(getComputedStyle(element).fontSize);
      setBox((old) => (old?.width === width && old.height === height && old.em === em ? old : { width, height, em }));
    };
    measure();
    // On the next frame: a new layout may change a size again, which an observer must not do.
    let frame = 0;
    const observer = new ResizeObserver(() => (frame = requestAnimationFrame(measure)));
    observer.observe(element);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, []);
  return [ref, box] as const;
}

/** CSS variables in pixels, from numbers. */
export function pixels(lengths: Record<string, number>): Record<string, string> {
  return Object.fromEntries(Object.entries(lengths).map(([name, length]) => [name, `${length.toFixed(1)}px`]));
}
