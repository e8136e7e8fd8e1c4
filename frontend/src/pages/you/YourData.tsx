import { useState } from "preact/hooks";
import { forgetNotes } from "../../fair/notebook";
import { api } from "../../kit/api";
import { Button } from "../../kit/Button";
import { download } from "../../kit/download";
import { Switch } from "../../kit/fields";
import { Icon } from "../../kit/Icon";
import { Sheet } from "../../kit/Sheet";
import { ui } from "../../kit/ui";
import { useReply } from "../../kit/useReply";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import { isolated, listed } from "../../kit/words";
import type { ListedClub } from "../../protocol";
import { startAfresh } from "./startAfresh";

export function YourData({ has }: { has: string[] }) {
  const [forgetting, setForgetting] = useState(false);
  return (
    <section class={ui.stack}>
      <h2>Your data</h2>
      <div class={ui.pair}>
        <Download label="Download" />
        <Button onClick={() => setForgetting(true)}>Forget me</Button>
      </div>
      {forgetting && <Forget has={has} onClose={() => setForgetting(false)} />}
    </section>
  );
}

function Download({ label }: { label: string }) {
  const { run, busy, error } = useTask();
  return (
    <>
      <Button aria-busy={busy} onClick={() => run(() => download("/api/me/export", "my-euchre-data.json"))}>
        <Icon name="download" />
        {label}
      </Button>
      <Refusal text={error} />
    </>
  );
}

function Forget({ has, onClose }: { has: string[]; onClose: () => void }) {
  const [sure, setSure] = useState(false);
  const { run, busy, error } = useTask();
  const ending = useReply<ListedClub[]>("/api/clubs").reply?.filter(({ last }) => last) ?? [];
  const forget = () =>
    run(() =>
      api("/api/me/forget", { sure })
        .then(forgetNotes)
        .then(() => startAfresh()),
    );
  return (
    <Sheet title="Forget me?" onClose={onClose}>
      <p>You lose {listed(["your name", "your settings", ...has])}, on every device.</p>
      <p>
        Your chat is deleted. Other people keep their games and scores, with “Former player” in your place. A bot
        finishes any game that you are in with them.
      </p>
      {ending.length > 0 && (
        <p>
          <b>{listed(ending.map(({ name }) => isolated(name)))} will be deleted, standings and all,</b> since you are
          the last member with a phone.
        </p>
      )}
      <Download label="Download my data first" />
      <Switch label="I know that this cannot be undone" value={sure} onChange={setSure} />
      <Refusal text={error} />
      <div class={ui.pair}>
        <Button onClick={onClose}>Cancel</Button>
        <Button kind="primary" disabled={!sure} aria-busy={busy} onClick={forget}>
          Forget me
        </Button>
      </div>
    </Sheet>
  );
}
