import { useEffect, useState } from "preact/hooks";
import { api } from "../../kit/api";
import { Button, ButtonLink } from "../../kit/Button";
import { CodeField } from "../../kit/fields";
import { Page } from "../../kit/Page";
import { cx, ui } from "../../kit/ui";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import { isolated, listed } from "../../kit/words";
import type { Handover } from "../../protocol";
import { Portrait } from "./Portrait";

type Found = Handover & { code: string };

/** Opening it changes nothing. The code is in the fragment, which no server or proxy is sent. */
export default function LinkPage() {
  const [typed, setTyped] = useState("");
  const [found, setFound] = useState<Found>();
  const [joined, setJoined] = useState(false);
  const { run, busy, error, clear } = useTask();
  const look = (code: string) =>
    run(async () => setFound({ code, ...(await api<Handover>("/api/me/preview", { code })) }));

  useEffect(() => {
    const read = () => {
      const code = location.hash.slice(1);
      setTyped(code);
      setFound(undefined);
      setJoined(false);
      if (code) look(code);
    };
    read();
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);

  function submit(event: Event) {
    event.preventDefault();
    look(typed);
  }
  return (
    <Page title="Link this device">
      {found && (joined || found.outcome === "already") ? (
        <Linked found={found} joined={joined} />
      ) : found ? (
        <Ask found={found} onJoined={() => setJoined(true)} onAgain={() => look(found.code)} />
      ) : (
        <form class={ui.stack} onSubmit={submit}>
          <p>
            On a device that is already you, open <b>My devices</b> and choose <b>Link another device</b>. If you have
            lost it, use the code on your recovery link.
          </p>
          <CodeField
            label="Code"
            value={typed}
            onChange={(text) => {
              setTyped(text);
              clear();
            }}
          />
          <Button kind="primary" type="submit" aria-busy={busy}>
            Next
          </Button>
        </form>
      )}
      <Refusal text={error} />
    </Page>
  );
}

function Ask({ found, onJoined, onAgain }: { found: Found; onJoined: () => void; onAgain: () => void }) {
  const { owner, here, outcome, obstacle, code } = found;
  // The code was most likely made on a new phone and opened on the old one, and a yes would leave both empty.
  const backwards = outcome === "stays" && here.has.length > 0 && !owner.has.length;
  const { run, busy, error } = useTask();
  const name = isolated(owner.name);
  const join = () =>
    run(async () => {
      await api("/api/me/join", { code });
      history.replaceState(null, "", location.pathname);
      onJoined();
    });
  return (
    <>
      <h2>{name ? `Are you ${name}?` : "Is this you?"}</h2>
      <Portrait {...owner} nameless="Someone with no name yet" />
      <p>This device will get {name ? `${name}’s` : "their"} seats, cards, games, settings and clubs.</p>
      <Here found={found} />
      {backwards && (
        <>
          <p>If both devices are yours, do it the other way around: make the code here, and open it there.</p>
          <ButtonLink kind="primary" href="/me">
            Make the code here
          </ButtonLink>
        </>
      )}
      <Refusal text={obstacle ?? error} />
      {obstacle ? (
        <Button onClick={onAgain}>Check again</Button>
      ) : (
        <Button kind={backwards ? "plain" : "primary"} big={!backwards} aria-busy={busy} onClick={join}>
          Yes, link this device
        </Button>
      )}
      <ButtonLink href="/">{obstacle ? "Not now" : "No, leave it as it is"}</ButtonLink>
      <p class={cx(ui.muted, ui.small)}>If somebody else sent you this link, say no.</p>
    </>
  );
}

/** What becomes of whoever this browser is now. */
function Here({ found: { owner, here, outcome, only_device } }: { found: Found }) {
  const [name, theirs] = [isolated(here.name), owner.name ? `${isolated(owner.name)}’s` : "theirs"];
  const has = here.has.length ? ` (${listed(here.has)})` : "";
  if (outcome === "stays") {
    return (
      <p>
        <b>{name || "Whoever uses it now"} will be signed out here.</b> What they have{has} stays theirs
        {only_device
          ? ", but this is their only device. They will need their recovery link to get back in."
          : ", on their other device."}
      </p>
    );
  }
  if (!has && !name) return null;
  return (
    <p>
      <b>
        What {name || "this device"} has here{has} will become {theirs} too, for good.
      </b>{" "}
      If that belongs to someone else, they should first <a href="/me/recovery">get a recovery link</a>, and it will
      stay theirs.
    </p>
  );
}

function Linked({ found: { owner, recovery, spent }, joined }: { found: Found; joined: boolean }) {
  const usedUp = joined || spent;
  const renew = recovery && usedUp;
  return (
    <>
      <h2 aria-live="polite">
        This device is {usedUp ? "now" : "already"} {isolated(owner.name) || "you"}
      </h2>
      <Portrait {...owner} nameless="You" />
      {!usedUp && <p>The link is still good. Open it on the other device{recovery && ", if you ever need to"}.</p>}
      {renew && (
        <>
          <p>That recovery link is used up, so get a new one. If a device was lost, sign it out too.</p>
          <ButtonLink kind="primary" href="/me/recovery">
            Get a new recovery link
          </ButtonLink>
          <ButtonLink href="/me">My devices</ButtonLink>
        </>
      )}
      <ButtonLink kind={renew ? "plain" : "primary"} big={!renew} href="/">
        Go to my games
      </ButtonLink>
    </>
  );
}
