import { Button, ButtonLink } from "../../kit/Button";
import { Face, Faces, Name } from "../../kit/Face";
import { goToTable } from "../../kit/going";
import { LinkRow, List } from "../../kit/LinkRow";
import { Mat, Panel, Tag } from "../../kit/Panel";
import { cx, ui } from "../../kit/ui";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import { isolated } from "../../kit/words";
import type { ClubReply, SeatNow, TableNow } from "../../protocol";
import { type ClubProps, ownMember, routeOf } from "../club";
import styles from "./PlayingNow.module.css";

const FACES_SHOWN = 5;
const TABLE_NEWS = { lobby: "Gathering", playing: "In play", finished: "Between games" };
const PARTY_NEWS = { lobby: "Not started", playing: "In play", finished: "Finished" };

/** The most that the reader can do at a table. */
function wayInto({ status, seats }: TableNow): "return" | "sit" | "ask" | "watch" {
  if (seats.some((seat) => seat?.mine)) return "return";
  if (!seats.some((seat) => !seat || (seat.bot && !seat.next))) return "watch";
  if (status !== "playing") return "sit";
  return seats.some((seat) => seat?.here) ? "ask" : "watch";
}

/** The club's tables and parties, on the felt, and the ways to begin another. */
export function PlayingNow({ club }: ClubProps) {
  const { code, tables, parties, members } = club;
  const { run, busy, error } = useTask();
  const quiet = !tables.length && !parties.length;
  // Two people who each open a table would wait for one another all evening.
  const somewhereToSit = tables.some((table) => wayInto(table) !== "watch");
  const openTable = () => run(() => goToTable("/api/tables", { club: code, name: ownMember(club).name }));
  return (
    <Mat as="section" class={styles.felt} aria-label="Playing now">
      {quiet ? (
        <div class={styles.quiet}>
          <Faces of={members.slice(0, FACES_SHOWN).map(({ name, face }) => ({ name, face }))} />
          <h2>Who’s up for a game?</h2>
          <p class={ui.muted}>Nobody is at a table just now.</p>
        </div>
      ) : (
        <h2>
          {tables.length || parties.some(({ status }) => status === "playing") ? "Playing now" : "Who’s up for a game?"}
        </h2>
      )}
      {tables.map((table) => (
        <OneTable key={table.code} club={club} table={table} />
      ))}
      {parties.length > 0 && (
        <div data-surface="paper">
          <List>
            {parties.map(({ code, name, status }) => (
              <LinkRow key={code} href={`/p/${code}`} icon="people" title={name}>
                <Tag bright={status === "playing"}>{PARTY_NEWS[status]}</Tag>
              </LinkRow>
            ))}
          </List>
        </div>
      )}
      <Button kind={somewhereToSit ? "plain" : "primary"} big={!somewhereToSit} aria-busy={busy} onClick={openTable}>
        {tables.length ? "Open another table" : "Open a table"}
      </Button>
      <Refusal text={error} />
      <div class={styles.others}>
        <ButtonLink kind="link" href={`/new?club=${code}`}>
          Pick a game
        </ButtonLink>
        <ButtonLink kind="link" href={`/party?club=${code}`}>
          Host a party
        </ButtonLink>
      </div>
    </Mat>
  );
}

function OneTable({ club, table }: { club: ClubReply; table: TableNow }) {
  const { code, game_name, status, seats } = table;
  const { run, busy, error } = useTask();
  const sit = () => run(() => goToTable(routeOf(club, `/tables/${code}/sit`), {}));
  const way = wayInto(table);
  return (
    <Panel as="article" class={styles.table} data-part="club-table">
      <header>
        <h3>{game_name}</h3> <Tag bright={way === "sit"}>{TABLE_NEWS[status]}</Tag>
      </header>
      <ul class={styles.seats} data-many={seats.length > 4 || undefined}>
        {seats.map((seat, number) => (
          <Chair key={number} seat={seat} />
        ))}
      </ul>
      {way === "sit" ? (
        <Button kind="primary" big aria-busy={busy} onClick={sit}>
          Sit down
        </Button>
      ) : (
        <div class={ui.pair}>
          {way === "ask" && (
            <ButtonLink kind="primary" href={`/t/${code}#join`}>
              Ask to join
            </ButtonLink>
          )}
          <ButtonLink kind={way === "return" ? "primary" : "plain"} href={`/t/${code}`}>
            {way === "return" ? "Back to your seat" : "Watch"}
          </ButtonLink>
        </div>
      )}
      <Refusal text={error} />
    </Panel>
  );
}

function Chair({ seat }: { seat: SeatNow | null }) {
  if (!seat) {
    return (
      <li>
        <span class={styles.empty} />
        <span class={ui.muted}>Free</span>
      </li>
    );
  }
  const { name, face, bot, here, mine, next } = seat;
  const ofBot = next ? `${mine ? "you" : isolated(next)} next` : "bot";
  return (
    <li>
      <Face name={name} face={face} bot={bot} ring={here ? "var(--good)" : undefined} />
      <span class={styles.name}>
        <Name name={name} />
      </span>{" "}
      {!here && <small class={cx(ui.muted, styles.name)}>{bot ? ofBot : mine ? "you" : "away"}</small>}
    </li>
  );
}
