import { ApiError } from "../kit/api";
import type { Asked } from "../protocol";

const WORKER = "/static/notifier.js";
const PATIENCE_MS = 30_000;

const BLOCKED = "This browser blocks notifications from this site. Allow them in its settings, then try again.";
const UNANSWERED = "Notifications stay off until you allow them when the browser asks.";
const FAILED =
  "This browser could not set up notifications. A private window cannot. Check your connection and try again.";

/** False on plain HTTP, and on an iPhone outside the home-screen app. */
export const canPush = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

export function isAllowed(): boolean {
  return canPush && Notification.permission === "granted";
}

/** Call it straight from a tap, or Safari will not ask. */
export async function askPermission(): Promise<void> {
  const answer = await Notification.requestPermission();
  if (answer !== "granted") throw new ApiError("not_allowed", answer === "denied" ? BLOCKED : UNANSWERED);
}

/** This browser's address for notifications, made afresh unless the server can still use the one that it has. */
export function subscribe(asked: Asked): Promise<PushSubscriptionJSON> {
  return new Promise((resolve, reject) => {
    const fail = () => reject(new ApiError("no_push", FAILED));
    setTimeout(fail, PATIENCE_MS); // a browser that cannot reach its push service may never say so
    subscription(asked).then((made) => resolve(made.toJSON()), fail);
  });
}

async function subscription({ key, endpoint }: Asked): Promise<PushSubscription> {
  const { pushManager } = await runningWorker();
  const applicationServerKey = Uint8Array.from(atob(key.replace(/-/g, "+").replace(/_/g, "/")), (c) => c.charCodeAt(0));
  const old = await pushManager.getSubscription();
  const oldKey = new Uint8Array(old?.options.applicationServerKey ?? []);
  if (old && endpoint && oldKey.join() === applicationServerKey.join()) return old;
  await old?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** `serviceWorker.ready` would never settle, since no page is in this worker's scope. */
async function runningWorker(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(WORKER);
  const starting = registration.installing ?? registration.waiting;
  while (!registration.active && starting && starting.state !== "redundant") {
    await new Promise((changed) => starting.addEventListener("statechange", changed, { once: true }));
  }
  return registration;
}
