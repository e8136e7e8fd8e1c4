import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ClubRows, clubRouteOf } from "../../club/ClubRows";
import { notesOf } from "../../fair/notebook";
import { Button } from "../../kit/Button";
import { LinkRow, List } from "../../kit/LinkRow";
import { lazy } from "../../kit/lazy";
import { Mat } from "../../kit/Panel";
import { ui } from "../../kit/ui";
import { counted, isolated } from "../../kit/words";
import { useHere } from "../context";
import { useWakeLock } from "../device";
import { Invite } from "../invite/Invite";
import { Notices } from "../notices/Notices";
import { peopleAt, seatsWhere } from "../seats/standing";
import { useStart } from "../seats/useStart";
import { TopBar } from "../TopBar";
import { useArrival } from "./Arrival";
import styles from "./Lobby.module.css";
import { SeatRing } from "./SeatRing";
import { habitsOf, rulesOf, titleOf } from "./terms";

const DealCheck = lazy(() => import("../../fair/DealCheck"));

const ROOM_FOR_QR = "(min-width: 44em) and (min-height: 700px)";

export function Lobby() {
  const { table } = useHere();
  const seated = table.mine.length > 0;
  const [invited] = useState(!seated);
  useWakeLock(seated);
  return (
    <div class={styles.lobby} data-part="lobby">
      <TopBar>
        <h1 class={styles.title}>{titleOf(table)}</h1>
      </TopBar>
      <div class={styles.notices}>
        <Notices />
      </div>
      {seated ? <Seated invited={invited} /> : <Arriving />}
    </div>
  );
}

function Room({ felt, children }: { felt: ComponentChildren; children: ComponentChildren }) {
  const { table } = useHere();
  return (
    <div class={styles.room}>
      <Mat class={styles.mat}>{felt}</Mat>
      <div class={styles.paper} data-surface="paper">
        {children}
        <ClubRows route={clubRouteOf(table)} />
      </div>
    </div>
  );
}

function Arriving() {
  const { table, open } = useHere();
  const { form, picked, pick } = useArrival();
  return (
    <Room felt={<SeatRing picked={picked} onPick={pick} />}>
      {form}
      <List>
        <LinkRow icon="book" title="How to play" detail={rulesOf(table)} onClick={() => open("rules")} />
        <EarlierGames />
      </List>
    </Room>
  );
}

/** Someone who is `invited` has only just sat down, and may never have played. */
function Seated({ invited }: { invited: boolean }) {
  const { table, open } = useHere();
  const start = useStart();
  const empty = seatsWhere(table, (sitter) => !sitter);
  const room = table.seats.length - peopleAt(table).length;
  const alone = peopleAt(table).length === table.mine.length;
  const how =
    table.kind.key === "club"
      ? "The club sees this table on its page. Guests need the link."
      : "They open the link and type a name.";
  // Start is not painted as the thing to press while others may still be on their way.
  const felt = (
    <>
      <SeatRing onPick={(seat) => open("seat", { seat })} />
      <Button kind={empty.length ? "plain" : "primary"} big class={styles.start} onClick={() => start()}>
        {empty.length ? `Start with ${counted(empty.length, "bot")}` : "Start the game"}
      </Button>
    </>
  );
  const lessons = (
    <LinkRow
      icon="cards"
      title="Never played?"
      detail="Take a lesson. Your seat is saved."
      href={`/learn?table=${table.code}`}
    />
  );
  return (
    <Room felt={felt}>
      {invited && <List>{lessons}</List>}
      {!room ? (
        <section class={styles.welcome}>
          <h2>{table.seats.length > 1 ? "Every seat is filled" : "Ready when you are"}</h2>
          {table.seats.length > 1 && <p class={ui.muted}>Tap a seat to change places. Anyone can start.</p>}
        </section>
      ) : (
        <section class={styles.invite}>
          <div class={styles.welcome}>
            <h2>{alone ? "Invite your people" : `Room for ${room} more`}</h2>
            <p class={ui.muted}>{alone ? how : "Anyone can start when all are here."}</p>
          </div>
          <Invite withQr={matchMedia(ROOM_FOR_QR).matches} primary={alone && empty.length > 0} />
        </section>
      )}
      <List>
        <LinkRow
          icon="settings"
          title="Game and rules"
          detail={`${rulesOf(table)} · ${habitsOf(table)}`}
          onClick={() => open("settings")}
        />
        {room > 0 && (
          <LinkRow
            icon="people"
            title="Add a player on this device"
            onClick={() => open("join", { companion: true })}
          />
        )}
        <LinkRow icon="book" title="How to play" onClick={() => open("rules")} />
        {!invited && lessons}
        <EarlierGames />
      </List>
      {notesOf(table.code, table.game_number).deals.length > 0 && (
        <DealCheck code={table.code} game={table.game_number} label="From the last game here" />
      )}
    </Room>
  );
}

function EarlierGames() {
  const { code, game_number, tally } = useHere().table;
  if (!game_number) return null;
  const wins = tally
    .filter(({ bot }) => !bot)
    .map(({ name, wins, games }) => `${isolated(name)} won ${wins} of ${games}`);
  return (
    <LinkRow icon="history" title="Earlier games" detail={wins.slice(0, 6).join(" · ")} href={`/t/${code}/games`} />
  );
}
