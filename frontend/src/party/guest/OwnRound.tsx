import { ButtonLink } from "../../kit/Button";
import { Face, Faces } from "../../kit/Face";
import { Mat } from "../../kit/Panel";
import type { PartyTable } from "../../protocol";
import { Names } from "../Names";
import styles from "../party.module.css";
import { useRoom } from "../room";
import { Send } from "../Send";
import { DEALT_EARLIER, otherSide, pairAt, pointsIn, sideOf, tableOf, tableToPlay, waitingFor } from "../words";
import { Place } from "./Place";
import { Scoring } from "./Scoring";

/** What this round asks of a player, or has given them. */
export function OwnRound() {
  const { party, who } = useRoom();
  const { round, settings } = party;
  const you = who(party.me);
  const table = tableOf(party.tables, party.me);

  if (table && !table.done) {
    return (
      <>
        {you.left && <p class={styles.notice}>You are out after this round. Your points stay.</p>}
        {settings.cards === "real" ? (
          <Scoring key={`${round} ${table.seats}`} table={table} />
        ) : (
          <OnPhones table={table} />
        )}
      </>
    );
  }
  if (you.left) {
    return (
      <>
        <Mat class={styles.news} role="status">
          <h2>You have left</h2>
          <p>{round ? "Thanks for playing. Your points stay in the standings." : "You will not be given a seat."}</p>
        </Mat>
        <Send message={{ type: "bring_back", player: you.id }}>Come back in</Send>
      </>
    );
  }
  if (table) return <Scored table={table} />;
  const sittingOut = party.byes.includes(you.id);
  if (sittingOut && settings.format === "pairs" && (!you.partner || who(you.partner).left)) {
    return (
      <Mat class={styles.news} role="status">
        <Face {...you} />
        <h2>You have no partner yet</h2>
        <p>Ask the host. You sit out until you have one.</p>
      </Mat>
    );
  }
  const worth = settings.bye_points === null ? "your average for a round" : pointsIn(settings, settings.bye_points);
  const late = round < settings.rounds ? `You play from round ${round + 1}` : "The last round has started";
  return (
    <Mat class={styles.news} role="status">
      <Face {...you} />
      <h2>{sittingOut ? "You sit this one out" : late}</h2>
      <p>
        {sittingOut ? `You still score ${worth}.` : "You’re on the list."} <WhatNext />
      </p>
    </Mat>
  );
}

function OnPhones({ table }: { table: PartyTable }) {
  const code = tableToPlay(useRoom().party);
  return (
    <>
      <Place table={table} />
      {code ? (
        <ButtonLink kind="primary" big href={`/t/${code}`}>
          Go to your table
        </ButtonLink>
      ) : (
        <p class={styles.notice}>{DEALT_EARLIER}</p>
      )}
    </>
  );
}

function Scored({ table }: { table: PartyTable }) {
  const { party, who } = useRoom();
  const side = sideOf(table, party.me);
  const [ours = 0, theirs = 0] = [table.points?.[side], table.points?.[otherSide(side)]];
  const verb = ours > theirs ? "won" : ours < theirs ? "lost" : "tied";
  // In duplicate the cards decide the table's score, and it is the matchpoints that count.
  const plain = table.points && !party.settings.duplicate;
  return (
    <Mat class={styles.news} role="status">
      <Faces
        of={pairAt(table, side).map((id) => ({ ...who(id), mood: plain && ours > theirs ? "glad" : undefined }))}
      />
      <h2>
        {plain ? (
          <>
            <Names of={pairAt(table, side)} you /> {verb}, {ours}&nbsp;to&nbsp;{theirs}
          </>
        ) : party.round_over ? (
          "The matchpoints are in"
        ) : (
          "Your table is done"
        )}
      </h2>
      <p>
        {!table.points && "Matchpoints come when every table has finished. "}
        <WhatNext />
      </p>
    </Mat>
  );
}

function WhatNext() {
  const { party } = useRoom();
  const { round, round_over, settings } = party;
  if (!round_over) return <>{waitingFor(party)}.</>;
  return (
    <>Waiting for the host to {round < settings.rounds ? `start round ${round + 1}` : "give the final standings"}.</>
  );
}
