import type { ComponentChildren } from "preact";
import { Page } from "../../kit/Page";
import { Suit } from "../../kit/Suit";
import { useReply } from "../../kit/useReply";
import { Waiting } from "../../kit/Waiting";
import { capital, counted, suitName } from "../../kit/words";
import { Meter, NothingYet } from "./pieces";

const IN_HAND = { jacks: "Jacks", aces: "Aces", jackless: "Hands with no jack" };

/** About 19 fair runs in 20 end from `low` to `high`. */
type Count = { had: number; expected: number; low: number; high: number };
type Deals = { hands: number; counts: Record<string, Count> };

export default function FairPage() {
  const deals = useReply<Deals>("/api/fair", { live: true });
  return (
    <Page title="Fair deals">
      <p>Everyone has evenings when the jacks stay away. Here is what you have really been dealt.</p>
      {!deals.reply && <Waiting on={deals} />}
      {deals.reply && (deals.reply.hands ? <Luck {...deals.reply} /> : <NothingYet what="cards" />)}
      <section class="panel stack">
        <h2>How the cards are shuffled</h2>
        <p>
          Before every hand the server puts the whole pack in a new order. It picks any card for the first place, then
          any of the rest for the second, and so on. This is the Fisher–Yates shuffle, and it makes every order equally
          likely.
        </p>
        <p>
          Each pick comes from the same source of randomness that makes secret keys. The shuffle is given the pack and
          nothing else: not the score, not who is playing, and not who has been winning.
        </p>
        <p>
          Bots get only what a person in their seat would see. They cannot look at your cards, and their level changes
          how they play, never what they are dealt.
        </p>
        <p>
          Cards shuffled by hand stay partly in last hand’s order, so a full shuffle can feel different from the one you
          grew up with. Long runs of bad cards are part of it: about one hand in three has no jack at all.
        </p>
        <p>
          You need not take our word for a hand. Open any of <a href="/history">your games</a> and see every card.
        </p>
      </section>
    </Page>
  );
}

function Luck({ hands, counts }: Deals) {
  return (
    <>
      <section class="stack">
        <h2>In your last {hands === 1 ? "hand" : counted(hands, "hand")}</h2>
        <ul class="panel history-meters">
          {Object.entries(IN_HAND).map(([key, label]) => (
            <Beside key={key} label={label} {...(counts[key] as Count)} />
          ))}
        </ul>
      </section>
      <section class="stack">
        <h2>Suits turned up</h2>
        <ul class="panel history-meters">
          {[..."SHCD"].map((suit) => (
            <Beside
              key={suit}
              label={
                <>
                  <Suit suit={suit} /> {capital(suitName(suit))}
                </>
              }
              {...(counts[suit] as Count)}
            />
          ))}
        </ul>
      </section>
      <p class="small">
        The dot is you, and the pale band is the usual range. A fair pack lands outside it up to one time in 20, so
        among seven lines a stray one is no surprise.
      </p>
    </>
  );
}

function Beside({ label, had, expected, low, high }: Count & { label: ComponentChildren }) {
  const reach = 1.15 * Math.max(1.6 * (high - expected), 1.6 * (expected - low), Math.abs(had - expected), 1);
  const at = (count: number) => 50 + (50 * (count - expected)) / reach;
  const stray = had < low ? " Yours is unusually low." : had > high ? " Yours is unusually high." : "";
  return (
    <Meter
      label={label}
      value={String(had)}
      note={`Chance predicts ${expected.toFixed(1)}, and usually ${low} to ${high}.${stray}`}
    >
      <span class="history-band" style={{ left: `${at(low)}%`, width: `${at(high) - at(low)}%` }} />
      <span class="history-dot" style={{ left: `${at(had)}%` }} />
    </Meter>
  );
}
