import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../kit/api";
import { Button, ButtonLink } from "../../kit/Button";
import { me } from "../../kit/me";
import { Panel } from "../../kit/Panel";
import { ui } from "../../kit/ui";

/** On the home page and a club's, until it has once been seen. */
export function RecoveryOffer() {
  const [shown, show] = useState(me().offer_recovery);
  const buttons = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const watcher = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      api("/api/me", { offered_recovery: true }).catch(() => {});
    });
    if (buttons.current) watcher.observe(buttons.current);
    return () => watcher.disconnect();
  }, []);
  if (!shown) return null;
  return (
    <Panel data-part="recovery-offer">
      <p>
        <b>Keep your games if you lose this device.</b> Save or print a recovery link. You can also get one later, in My
        devices.
      </p>
      <div class={ui.pair} ref={buttons}>
        <ButtonLink href="/me/recovery">Get the link</ButtonLink>
        <Button kind="quiet" onClick={() => show(false)}>
          No, thanks
        </Button>
      </div>
    </Panel>
  );
}
