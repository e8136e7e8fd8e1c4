import { useEffect, useState } from "preact/hooks";
import { api } from "../../kit/api";
import { Button } from "../../kit/Button";
import { Sheet } from "../../kit/Sheet";
import { cx, ui } from "../../kit/ui";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import type { DeviceLink, Devices } from "../../protocol";
import { CodeCard } from "./CodeCard";

const LIFETIME_MS = 600_000;
const LOOK_MS = 2000;

/** Shows a code until a new device turns up in the list, or the code runs out. */
export function LinkSheet({ reply, again, onClose }: { reply: Devices; again: () => void; onClose: () => void }) {
  const [before] = useState(reply.devices);
  const [link, setLink] = useState<DeviceLink & { until: number }>();
  const [lapsed, setLapsed] = useState(false);
  const { run, busy, error } = useTask();
  const linked = reply.devices.find(({ id }) => !before.some((known) => known.id === id));
  const make = () =>
    run(async () => {
      setLink({ until: Date.now() + LIFETIME_MS, ...(await api<DeviceLink>("/api/me/link", {})) });
      setLapsed(false);
    });
  useEffect(make, []);
  useEffect(() => {
    if (!link || linked || lapsed) return;
    const timer = setInterval(() => {
      setLapsed(Date.now() > link.until);
      again();
    }, LOOK_MS);
    return () => clearInterval(timer);
  }, [link, !linked, lapsed]);

  return (
    <Sheet title="Link another device" onClose={onClose}>
      {linked ? (
        <>
          <p role="status">
            <b>{linked.name} is now you.</b> Your seats, games and clubs are the same on both.
          </p>
          <Button kind="primary" onClick={() => location.reload()}>
            Done
          </Button>
        </>
      ) : lapsed || error ? (
        <>
          {error ? <Refusal text={error} /> : <p role="status">That code has run out.</p>}
          <Button kind="primary" aria-busy={busy} onClick={make}>
            Get a new code
          </Button>
        </>
      ) : (
        <>
          <CodeCard link={link} label="Scan this with your other device" />
          <p class={cx(ui.muted, ui.small)}>
            It works once, for ten minutes. <b>Keep it to yourself:</b> whoever uses it becomes you, and sees your
            cards.
          </p>
        </>
      )}
    </Sheet>
  );
}
