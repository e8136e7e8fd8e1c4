import { useEffect, useState } from "preact/hooks";
import { api } from "../kit/api";
import { useReply } from "../kit/useReply";
import type { Asked } from "../protocol";
import { askPermission, isAllowed, subscribe } from "./push";

export const ROUTE = "/api/notifications";

/** What this browser has asked to be told of, and the way to change that. */
export function useAsked() {
  const fetched = useReply<Asked>(ROUTE, { live: true });
  const [changed, setChanged] = useState<Asked>();
  const asked = changed ?? fetched.reply;

  useEffect(() => {
    setChanged(undefined);
    // The browser's address may have changed since it was stored, or the site's key.
    if (fetched.reply?.endpoint && isAllowed()) renew(fetched.reply).catch(() => {});
  }, [fetched.reply]);

  async function renew(stored: Asked) {
    const subscription = await subscribe(stored);
    if (subscription.endpoint !== stored.endpoint) setChanged(await api<Asked>(ROUTE, { subscription }));
  }

  async function change(route: string, field: "turns" | "tables", on: boolean) {
    if (on) await askPermission();
    const subscription = on ? await subscribe(await api<Asked>(ROUTE)) : undefined;
    setChanged(await api<Asked>(route, { [field]: on, subscription }));
  }
  return { asked, change };
}
