import { useEffect, useRef, useState } from "preact/hooks";
import { plainWords } from "./api";

/** Runs one piece of work at a time, so that a double tap does it once, and keeps its refusal to show. */
export function useTask() {
  const running = useRef(false);
  const [state, setState] = useState({ busy: false, error: "" });
  const settle = (error: string) => {
    running.current = false;
    setState({ busy: false, error });
  };

  // Work that ends by leaving the page never settles, and the Back button may bring this very page back.
  useEffect(() => {
    const restored = (event: PageTransitionEvent) => event.persisted && settle("");
    addEventListener("pageshow", restored);
    return () => removeEventListener("pageshow", restored);
  }, []);

  function run(work: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true, error: "" });
    work().then(
      () => settle(""),
      (error) => settle(plainWords(error)),
    );
  }
  return { ...state, run, clear: () => setState((before) => ({ ...before, error: "" })) };
}
