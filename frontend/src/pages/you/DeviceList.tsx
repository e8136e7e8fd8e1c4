import { useState } from "preact/hooks";
import { api } from "../../kit/api";
import { Button } from "../../kit/Button";
import { dayName } from "../../kit/days";
import { Icon } from "../../kit/Icon";
import { List } from "../../kit/LinkRow";
import { Sheet } from "../../kit/Sheet";
import { cx, ui } from "../../kit/ui";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import type { Device, Devices } from "../../protocol";
import { startAfresh } from "./startAfresh";
import styles from "./you.module.css";

const DAY_MS = 86_400_000;

function lastUsed({ current, used_at }: Device): string {
  if (current) return "This device";
  if (!used_at) return "Not used lately";
  const moment = new Date(used_at);
  const days = Math.round((new Date().setHours(0, 0, 0, 0) - new Date(moment).setHours(0, 0, 0, 0)) / DAY_MS);
  const weekday = moment.toLocaleDateString(undefined, { weekday: "long" });
  return `Last used ${days <= 0 ? "today" : days === 1 ? "yesterday" : days < 7 ? weekday : dayName(moment)}`;
}

export function DeviceList({ reply, again }: { reply: Devices; again: () => void }) {
  const [leaving, setLeaving] = useState<Device>();
  // Signing out the only way in would lose everything. Forget me is for that, and says so.
  const hasWayBack = reply.devices.length > 1 || !!reply.recovery_made_at;
  const close = () => {
    setLeaving(undefined);
    again();
  };
  return (
    <>
      <List>
        {reply.devices.map((device) => (
          <li key={device.id} class={styles.device} data-part="device">
            <Icon name={/iPhone|iPad|Android/.test(device.name) ? "phone" : "screen"} />
            <p>
              <b>{device.name}</b> <span class={cx(ui.muted, ui.small)}>{lastUsed(device)}</span>
            </p>
            {hasWayBack && (
              <Button
                aria-label={`Sign out ${device.current ? "this device" : device.name}`}
                onClick={() => setLeaving(device)}
              >
                Sign out
              </Button>
            )}
          </li>
        ))}
      </List>
      {leaving && <SignOut device={leaving} isLast={reply.devices.length === 1} onClose={close} />}
    </>
  );
}

function SignOut({ device, isLast, onClose }: { device: Device; isLast: boolean; onClose: () => void }) {
  const { run, busy, error } = useTask();
  const signOut = () =>
    run(async () => {
      await api("/api/me/unlink", { browser: device.id });
      return device.current ? startAfresh() : onClose();
    });
  return (
    <Sheet title={device.current ? "Sign out this device?" : `Sign out ${device.name}?`} onClose={onClose}>
      <p>It stops being you at once: no seats, no cards, no clubs and no notifications. Nothing of yours is deleted.</p>
      {isLast && (
        <p>
          <b>It is your only device.</b> You will need your recovery link to get back in.
        </p>
      )}
      <Refusal text={error} />
      <div class={ui.pair}>
        <Button onClick={onClose}>Cancel</Button>
        <Button kind="primary" aria-busy={busy} onClick={signOut}>
          Sign out
        </Button>
      </div>
    </Sheet>
  );
}
