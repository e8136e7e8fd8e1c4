import { useEffect, useState } from "preact/hooks";
import { useHere } from "../context";

/** Hot-seat. A hand leaves the page the moment that it is covered, whether or not the server can be reached. */
export function useCovering() {
  const { table, send } = useHere();
  const shared = table.mine.length > 1;
  const open = shared && typeof table.view?.seat === "number";
  const [hiding, setHiding] = useState(false);

  function cover() {
    setHiding(true);
    const done = () => setHiding(false);
    send({ type: "hide" }).then(done, done);
  }

  useEffect(() => {
    if (!open) return;
    const check = () => document.hidden && cover();
    check();
    document.addEventListener("visibilitychange", check);
    return () => document.removeEventListener("visibilitychange", check);
  }, [open]);

  return { hiding: shared && hiding, cover };
}
