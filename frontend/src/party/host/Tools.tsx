import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { TextField } from "../../kit/fields";
import { LinkRow, List } from "../../kit/LinkRow";
import { Sheet } from "../../kit/Sheet";
import { submitting } from "../../kit/submitting";
import { cx, ui } from "../../kit/ui";
import { Refusal } from "../../kit/Waiting";
import { ShareLink } from "../../table/invite/ShareLink";
import { MinutesField, RoundsField } from "../new/fields";
import shared from "../party.module.css";
import { SpreadsheetRow } from "../results/ResultLinks";
import { useInvite, useRoom } from "../room";
import { Scan } from "../Scan";
import { Send, useSend } from "../Send";
import { termsOf, unfinishedTables } from "../words";
import { HostsLinkRow } from "./HostsLink";

const SHEETS = { Invite, "Name and rounds": Settings, "Finish early": Finish, "Take back this round": TakeBack };
type Props = { onDone: () => void };

/** Whatever a host needs only now and then. */
export function Tools() {
  const { party, progressAt } = useRoom();
  const { code, status, round, tables, settings } = party;
  const [shown, show] = useState<keyof typeof SHEETS>();
  const playing = status === "playing";
  const untouched = tables.every(({ done, entries, number }) => !done && !entries.length && !progressAt(number)?.begun);
  const Shown = shown && SHEETS[shown];
  const opens = (title: keyof typeof SHEETS) => ({ title, onClick: () => show(title) });
  return (
    <>
      <List>
        {status !== "lobby" && <LinkRow icon="qr" detail="The QR code and the link" {...opens("Invite")} />}
        {status !== "lobby" && (
          <LinkRow
            icon="screen"
            title="The board"
            detail="Seating and standings, for a TV"
            href={`/p/${code}/board`}
            target="_blank"
          />
        )}
        <LinkRow
          icon="print"
          title="Print"
          detail="The QR code, seating, score slips or standings"
          href={`/p/${code}/print`}
        />
        {status !== "lobby" && <HostsLinkRow />}
        {playing && <SpreadsheetRow />}
        <LinkRow icon="settings" {...opens("Name and rounds")} />
        {playing && untouched && <LinkRow icon="undo" {...opens("Take back this round")} />}
        {playing && !(party.round_over && round === settings.rounds) && (
          <LinkRow icon="check" {...opens("Finish early")} />
        )}
      </List>
      {status === "finished" && <Send message={{ type: "reopen" }}>Open the party again</Send>}
      <p class={cx(ui.muted, ui.small)}>{termsOf(settings)}</p>
      {Shown && (
        <Sheet title={shown} onClose={() => show(undefined)}>
          <Shown onDone={() => show(undefined)} />
        </Sheet>
      )}
    </>
  );
}

function Invite(_: Props) {
  return (
    <>
      <Scan />
      <ShareLink link={useInvite()} label="Invite link" qr="none" primary />
    </>
  );
}

function Settings({ onDone }: Props) {
  const { settings, round } = useRoom().party;
  // Only what this host touches is sent, so that it undoes nothing of a second host's.
  const [changed, setChanged] = useState<{ name?: string; rounds?: number; minutes?: number }>({});
  const { name, rounds, minutes } = { ...settings, ...changed };
  const { send, busy, error } = useSend(onDone);
  return (
    <form class={ui.stack} onSubmit={submitting(() => send({ type: "settings", ...changed }))}>
      <TextField
        label="Name of the party"
        maxLength={240}
        value={name}
        onChange={(name) => setChanged({ ...changed, name })}
      />
      <RoundsField least={round} value={rounds} onChange={(rounds) => setChanged({ ...changed, rounds })} />
      <MinutesField value={minutes ?? 0} onChange={(minutes) => setChanged({ ...changed, minutes })} />
      <Refusal text={error} />
      <Button kind="primary" type="submit" aria-busy={busy}>
        Save
      </Button>
    </form>
  );
}

function Finish({ onDone }: Props) {
  const { party } = useRoom();
  const unfinished =
    party.settings.cards === "real"
      ? `There is no score yet for ${unfinishedTables(party)}. Those players get nothing for this round until you enter one.`
      : `Play stops now at ${unfinishedTables(party)}. The hands already finished count.`;
  return (
    <>
      {!party.round_over && <p class={shared.notice}>{unfinished}</p>}
      <p>Everyone is shown the winners. You can still correct a score afterwards.</p>
      <Send kind="primary" message={{ type: "finish" }} onDone={onDone}>
        Finish the party
      </Send>
    </>
  );
}

function TakeBack({ onDone }: Props) {
  const [round] = useState(useRoom().party.round);
  return (
    <>
      <p>Round {round} is undone, and seated afresh when you start it again, with whoever is here by then.</p>
      <Send kind="primary" message={{ type: "take_back", round }} onDone={onDone}>
        Take back round {round}
      </Send>
    </>
  );
}
