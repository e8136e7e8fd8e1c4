import { useState } from "preact/hooks";
import { api } from "../../kit/api";
import { Button, ButtonLink } from "../../kit/Button";
import { download } from "../../kit/download";
import { knownName } from "../../kit/going";
import { Icon } from "../../kit/Icon";
import { me } from "../../kit/me";
import { Page } from "../../kit/Page";
import { Panel } from "../../kit/Panel";
import { cx, ui } from "../../kit/ui";
import { useReply } from "../../kit/useReply";
import { useTask } from "../../kit/useTask";
import { Refusal, Waiting } from "../../kit/Waiting";
import { isolated } from "../../kit/words";
import type { DeviceLink, Devices } from "../../protocol";
import { ShareLink } from "../../table/invite/ShareLink";
import { CodeCard } from "./CodeCard";
import { Portrait } from "./Portrait";
import styles from "./you.module.css";

const WARNING = "It works once, and never runs out. Keep it private: whoever uses it becomes you.";

export default function RecoveryPage() {
  const devices = useReply<Devices>("/api/me/devices");
  const [link, setLink] = useState<DeviceLink>();
  return (
    <div class={styles.printout}>
      <Page title="Recovery link" back={{ href: "/me", label: "My devices" }}>
        {link ? (
          <Keep link={link} />
        ) : devices.reply ? (
          <Make reply={devices.reply} onMade={setLink} />
        ) : (
          <Waiting on={devices} />
        )}
      </Page>
    </div>
  );
}

function Make({ reply, onMade }: { reply: Devices; onMade: (link: DeviceLink) => void }) {
  const { run, busy, error } = useTask();
  const make = () => run(async () => onMade(await api<DeviceLink>("/api/me/recovery", {})));
  return (
    <>
      <Portrait name={knownName() ?? ""} face={me().face} has={reply.has} nameless="You" />
      <p>
        There is no password here. If this device is lost or wiped, a recovery link makes a new one you, with all your
        games and clubs.
      </p>
      {reply.recovery_made_at && (
        <p>
          <b>You already have one.</b> It stops working as soon as you make another.
        </p>
      )}
      <Refusal text={error} />
      <Button kind="primary" big aria-busy={busy} onClick={make}>
        {reply.recovery_made_at ? "Make a new link" : "Make my link"}
      </Button>
    </>
  );
}

function Keep({ link }: { link: DeviceLink }) {
  const { run, busy, error } = useTask();
  const name = knownName();
  const title = `Kitchen Table Euchre recovery link${name ? ` for ${isolated(name)}` : ""}`;
  const text = new Blob([[title, link.url, WARNING, ""].join("\r\n\r\n")], { type: "text/plain;charset=utf-8" });
  return (
    <>
      <p class={styles.onScreen} role="status">
        <b>Print it, or keep it somewhere other than this device.</b> It cannot be shown again.
      </p>
      <div class={cx(ui.pair, styles.onScreen)}>
        <Button kind="primary" onClick={() => print()}>
          <Icon name="print" />
          Print
        </Button>
        <Button aria-busy={busy} onClick={() => run(() => download(text, "euchre-recovery-link.txt"))}>
          <Icon name="download" />
          Save
        </Button>
      </div>
      <Refusal text={error} />
      <Panel class={styles.keepsake}>
        <CodeCard link={link} label={title} />
        <p class={cx(ui.muted, ui.small)}>{WARNING}</p>
      </Panel>
      <div class={cx(ui.stack, styles.onScreen)}>
        <ShareLink link={link} label="Recovery link" qr="none" />
        <ButtonLink href="/">I have kept it</ButtonLink>
      </div>
    </>
  );
}
