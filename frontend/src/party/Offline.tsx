import { useEffect, useState } from "preact/hooks";
import { Refusal } from "../kit/Waiting";
import { useRoom } from "./room";

/** Most drops are mended sooner than this, and need no word. */
const BLIP_MS = 1500;

export function Offline() {
  const { online, trouble } = useRoom();
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLasting(!online), online ? 0 : BLIP_MS);
    return () => clearTimeout(timer);
  }, [online]);
  return lasting && !online ? <Refusal text={trouble || "Offline, so this may be out of date. Reconnecting…"} /> : null;
}
