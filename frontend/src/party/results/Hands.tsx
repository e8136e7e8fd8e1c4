import { useState } from "preact/hooks";
import { Card } from "../../kit/Card";
import { Select } from "../../kit/fields";
import { Mat } from "../../kit/Panel";
import { Suit } from "../../kit/Suit";
import { cx, ui } from "../../kit/ui";
import { useReply } from "../../kit/useReply";
import { Waiting } from "../../kit/Waiting";
import { counted, signed, suitName } from "../../kit/words";
import { Cards } from "../../pages/study/Cards";
import type { ComparedHand, Comparison, HandAtTable, PartyTable } from "../../protocol";
import { Names } from "../Names";
import { upTo } from "../new/fields";
import { useRoom } from "../room";
import { figure, otherSide, pairAt, type Side, sideOf, tableOf } from "../words";
import { Pager } from "./Pager";
import styles from "./results.module.css";
import { roundsOver } from "./rounds";

/** By suit, with the colors alternating, and then from the ace down. */
function inOrder(cards: string[]): string[] {
  const place = (card: string) => "SHCD".indexOf(card.charAt(1)) * 10 + "AKQJT987".indexOf(card.charAt(0));
  return [...cards].sort((one, other) => place(one) - place(other));
}

/** Duplicate's hands, each beside what every table made of it. */
export default function Hands() {
  const { party } = useRoom();
  const [round, setRound] = useState(roundsOver(party));
  const [place, setPlace] = useState(0);
  const compared = useReply<Comparison>(`/api/parties/${party.code}/rounds/${round}/hands`);
  const rounds = upTo(roundsOver(party)).map((value) => ({ value, label: `Round ${value}` }));
  const { hands = [] } = compared.reply ?? {};
  const hand = hands[place];
  return (
    <>
      {rounds.length > 1 && (
        <Select
          label="Round"
          choices={rounds}
          value={round}
          onChange={(chosen) => {
            setRound(chosen);
            setPlace(0);
          }}
        />
      )}
      {!compared.reply ? (
        <Waiting on={compared} />
      ) : hand ? (
        <>
          <Pager place={place} count={hands.length} onChange={setPlace} />
          <Hand hand={hand} tables={compared.reply.tables} />
        </>
      ) : (
        <p>No table finished a hand in this round.</p>
      )}
    </>
  );
}

function Hand({ hand, tables }: { hand: ComparedHand; tables: PartyTable[] }) {
  const { me } = useRoom().party;
  const own = tableOf(tables, me);
  const shown = own ?? (tables[0] as PartyTable);
  const side = sideOf(shown, me);
  const first = own ? own.seats.indexOf(me) : 0;
  const seats = [0, 2, 1, 3].map((step) => (first + step) % 4);
  const results = [...hand.results].sort((one, other) => other.matchpoints[side] - one.matchpoints[side]);
  return (
    <>
      <Mat class={styles.deal} data-part="deal">
        {seats.map((seat) => (
          <div key={seat}>
            <p>
              <b>{shown.seats[seat] ? <Names of={[shown.seats[seat]]} you /> : "Bot"}</b>
              {seat === hand.dealer && " dealt"}
            </p>
            <Cards cards={inOrder(hand.cards[seat] ?? [])} />
          </div>
        ))}
        <p>
          {!own && `As held at table ${shown.number}. `}Turned up <Card card={hand.upcard} />
        </p>
      </Mat>
      <table class={styles.standings} data-part="compared">
        <thead>
          <tr>
            <th scope="col">Table</th>
            <th scope="col">{own ? "In your seats" : "In the top row’s seats"}</th>
            <th scope="col">Score</th>
            <th scope="col">{"Match\u00adpoints"}</th>
          </tr>
        </thead>
        <tbody>
          {results.map((result) => {
            const table = tables.find(({ number }) => number === result.table) as PartyTable;
            return <Outcome key={result.table} {...{ result, table, side }} own={table === own} />;
          })}
        </tbody>
      </table>
      <p class={cx(ui.muted, ui.small)}>
        A pair gets 1 matchpoint for each pair in the same seats that did worse, and a half for each that did as well.
      </p>
    </>
  );
}

function Outcome({ result, table, side, own }: { result: HandAtTable; table: PartyTable; side: Side; own: boolean }) {
  const { played, maker, trump, alone, tricks, points, matchpoints } = result;
  return (
    <tr aria-current={own || undefined}>
      <td>{table.number}</td>
      <th scope="row">
        <Names of={pairAt(table, side)} you />
        <p class={cx(ui.muted, ui.small)}>
          {!played ? (
            "Not played, so it scores the average"
          ) : maker === null || !trump ? (
            "Everyone passed"
          ) : (
            <>
              <Suit suit={trump} /> {table.seats[maker] ? <Names of={[table.seats[maker]]} you /> : "A bot"}
              {maker % 2 !== side && " (opponent)"} called {suitName(trump)}
              {alone && " alone"} and took {counted(tricks, "trick")}
            </>
          )}
        </p>
      </th>
      <td>{played ? signed(points[side] - points[otherSide(side)]) : "–"}</td>
      <td>{figure(matchpoints[side])}</td>
    </tr>
  );
}
