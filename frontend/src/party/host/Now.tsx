import { useState } from "preact/hooks";
import { Button, ButtonLink } from "../../kit/Button";
import { Icon } from "../../kit/Icon";
import { LinkRow, List } from "../../kit/LinkRow";
import { Mat } from "../../kit/Panel";
import { Sheet } from "../../kit/Sheet";
import { cx, ui } from "../../kit/ui";
import { counted } from "../../kit/words";
import type { Party } from "../../protocol";
import { ShareLink } from "../../table/invite/ShareLink";
import { Names } from "../Names";
import { MOST_ROUNDS } from "../new/fields";
import shared from "../party.module.css";
import { Podium } from "../results/Podium";
import { SpreadsheetRow } from "../results/ResultLinks";
import { useInvite, useRoom } from "../room";
import { Scan } from "../Scan";
import { Send } from "../Send";
import { DEALT_EARLIER, present, stageOf, tableOf, tableToPlay, waitingFor } from "../words";
import { HostsLinkRow } from "./HostsLink";
import styles from "./host.module.css";
import { Timer } from "./Timer";

/** Where the party has got to, and the host's next step. */
export function Now() {
  const { party } = useRoom();
  if (party.status === "lobby") return <Gathering />;
  if (party.status === "playing") return <Round />;
  return (
    <>
      <h2 class={shared.stage}>{stageOf(party)}</h2>
      <Podium />
      <List>
        <SpreadsheetRow />
      </List>
    </>
  );
}

function Gathering() {
  const invite = useInvite();
  const { code } = useRoom().party;
  return (
    <>
      <Mat class={shared.news}>
        <Scan class={styles.scan} />
        <Start />
      </Mat>
      <ShareLink link={invite} label="Invite link" qr="none" />
      <List>
        <HostsLinkRow />
        <LinkRow
          icon="screen"
          title="The board"
          detail="This QR code and the seating, for a TV"
          href={`/p/${code}/board`}
          target="_blank"
        />
      </List>
    </>
  );
}

/** "14 players: 3 tables, and 2 sit out." */
function roomFor(party: Party): string {
  const { cards, format } = party.settings;
  const count = present(party).length;
  if (!count) return "Nobody is on the list yet.";
  const players = counted(count, "player");
  if (cards === "real" && count < 4) return `${players}. A table needs ${4 - count} more.`;
  const [tables, odd] = [Math.floor(count / 4), count % 4];
  if (!odd) return `${players}: ${counted(tables, "table")}.`;
  if (cards === "phones") return `${players}: ${counted(tables + 1, "table")}, with ${counted(4 - odd, "bot")}.`;
  const alone = format === "pairs" && odd % 2 ? " One has no partner, and sits out until they get one." : "";
  return `${players}: ${counted(tables, "table")}, and ${odd} ${odd > 1 ? "sit" : "sits"} out.${alone}`;
}

function Start() {
  const { party } = useRoom();
  const { round, settings } = party;
  const phones = settings.cards === "phones";
  const noPhone = phones ? present(party).filter(({ no_phone }) => no_phone) : [];
  const replaced = present(party).filter(({ id }) => party.tables.some(({ stood_in }) => stood_in.includes(id)));
  return (
    <>
      <p role="status">{roomFor(party)}</p>
      {noPhone.length > 0 && (
        <p class={ui.small}>
          A bot will play for <Names of={noPhone.map(({ id }) => id)} most={4} />, who{" "}
          {noPhone.length > 1 ? "have" : "has"} not joined on a phone.
        </p>
      )}
      {replaced.map(({ id }) => (
        <div key={id} class={cx(ui.stack, shared.notice)} data-surface="paper" data-part="still-here">
          <p>
            A bot finished for{" "}
            <b>
              <Names of={[id]} />
            </b>
            . Still here?
          </p>
          <Send message={{ type: "leave", player: id }}>Mark as gone home</Send>
        </div>
      ))}
      {settings.duplicate && present(party).length <= 4 && (
        <p class={ui.small}>Duplicate compares tables. With only one, nobody scores.</p>
      )}
      {settings.duplicate && (
        <p class={shared.notice} data-surface="paper">
          <b>Check the list of names first.</b> Anyone who joins twice, from two browsers, can see the same cards at two
          tables.
        </p>
      )}
      <Send
        key={round}
        kind="primary"
        big
        disabled={present(party).length < (phones ? 1 : 4)}
        message={{ type: "start_round", round: round + 1 }}
      >
        Start round {round + 1}
      </Send>
    </>
  );
}

/** The host has a place in this round, but its cards went to another browser or to a bot. */
function SeatElsewhere({ table }: { table: number }) {
  const { party, progressAt, who } = useRoom();
  const player = who(party.me).id;
  const { away = [], stood_in = [], waiting_for } = progressAt(table) ?? {};
  return (
    <div class={cx(ui.stack, shared.notice)} data-surface="paper">
      <p>{DEALT_EARLIER}</p>
      {stood_in.includes(player) ? (
        <p role="status">A bot is playing for you.</p>
      ) : (
        (away.includes(player) || player === waiting_for) && (
          <Send message={{ type: "bot_in", player }}>Put a bot in</Send>
        )
      )}
    </div>
  );
}

function Round() {
  const { party } = useRoom();
  const { round, round_over, settings, code } = party;
  const [timing, time] = useState(false);
  const toPlay = tableToPlay(party);
  const own = tableOf(party.tables, party.me);
  return (
    <>
      <Mat class={cx(shared.news, styles.now)} data-part="now">
        <h2>{round_over ? `Round ${round} is done` : stageOf(party)}</h2>
        {!round_over ? (
          <>
            <p role="status">
              {waitingFor(party)}. {own && !own.done && `You are at table ${own.number}.`}
            </p>
            {toPlay && (
              <ButtonLink kind="primary" big href={`/t/${toPlay}`}>
                Go to your table
              </ButtonLink>
            )}
            {own && !own.done && settings.cards === "phones" && !toPlay && <SeatElsewhere table={own.number} />}
            <div class={ui.pair}>
              <Button onClick={() => time(true)}>
                <Icon name="bell" />
                Timer
              </Button>
              {settings.cards === "real" && (
                <ButtonLink href={`/p/${code}/print`}>
                  <Icon name="print" />
                  Print
                </ButtonLink>
              )}
            </div>
          </>
        ) : round < settings.rounds ? (
          <Start />
        ) : (
          <>
            <p role="status">That was the last one. Finishing shows everyone the winners.</p>
            <Send kind="primary" big message={{ type: "finish" }}>
              Finish the party
            </Send>
            {round < MOST_ROUNDS && <Send message={{ type: "settings", rounds: round + 1 }}>Add a round</Send>}
          </>
        )}
      </Mat>
      {timing && (
        <Sheet title="Timer" onClose={() => time(false)}>
          <Timer onDone={() => time(false)} />
        </Sheet>
      )}
    </>
  );
}
