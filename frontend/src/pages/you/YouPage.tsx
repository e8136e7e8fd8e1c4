import { useState } from "preact/hooks";
import { Button, ButtonLink } from "../../kit/Button";
import { dayName } from "../../kit/days";
import { knownName } from "../../kit/going";
import { Icon } from "../../kit/Icon";
import { me } from "../../kit/me";
import { Page } from "../../kit/Page";
import { ui } from "../../kit/ui";
import { useReply } from "../../kit/useReply";
import { Waiting } from "../../kit/Waiting";
import type { Devices } from "../../protocol";
import { DeviceList } from "./DeviceList";
import { LinkSheet } from "./LinkSheet";
import { Notifications } from "./Notifications";
import { Portrait } from "./Portrait";
import { YourData } from "./YourData";
import styles from "./you.module.css";

export default function YouPage() {
  const fetched = useReply<Devices>("/api/me/devices", { live: true });
  const [linking, setLinking] = useState(false);
  const { reply, again } = fetched;
  return (
    <Page title="My devices">
      {!reply ? (
        <Waiting on={fetched} />
      ) : (
        <div class={styles.sections}>
          <section class={ui.stack} aria-label="Your devices">
            <Portrait name={knownName() ?? ""} face={me().face} has={reply.has} nameless="You" />
            <DeviceList reply={reply} again={again} />
            <Button kind="primary" onClick={() => setLinking(true)}>
              <Icon name="qr" />
              Link another device
            </Button>
            <ButtonLink kind="link" href="/link">
              I have a code from another device
            </ButtonLink>
          </section>
          <Recovery madeAt={reply.recovery_made_at} />
          <Notifications />
          <YourData has={reply.has} />
          {linking && <LinkSheet reply={reply} again={again} onClose={() => setLinking(false)} />}
        </div>
      )}
    </Page>
  );
}

function Recovery({ madeAt }: { madeAt: string | null }) {
  return (
    <section class={ui.stack}>
      <h2>If you lose your phone</h2>
      <p>
        {madeAt
          ? `You made a recovery link on ${dayName(new Date(madeAt))}. If it is lost, or someone else has seen it, replace it.`
          : "A recovery link, saved or printed, brings everything back on a new one."}
      </p>
      <ButtonLink href="/me/recovery">{madeAt ? "Replace my recovery link" : "Get a recovery link"}</ButtonLink>
    </section>
  );
}
