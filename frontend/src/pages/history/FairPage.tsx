import type { ComponentChildren } from "preact";
import { Card, CardBack } from "../../kit/Card";
import { Page } from "../../kit/Page";
import { Suit } from "../../kit/Suit";
import { cx, ui } from "../../kit/ui";
import { useReply } from "../../kit/useReply";
import { Waiting } from "../../kit/Waiting";
import { capital, counted, suitName } from "../../kit/words";
import type { FairCount, FairDeals } from "../../protocol";
import styles from "./history.module.css";
import { Meter, Meters } from "./Meters";
import { NothingYet } from "./NothingYet";

export default function FairPage() {
  const fetched = useReply<FairDeals>("/api/fair", { live: true });
  const deals = fetched.reply;
  return (
    <Page title="Fair deals" wide>
      {deals ? (
        <div class={styles.columns} data-two>
          <div class={styles.column}>
            {deals.hands ? (
              <Luck deals={deals} />
            ) : (
              <NothingYet>Play a few hands, and see here whether the jacks have really been staying away.</NothingYet>
            )}
          </div>
          <Shuffle />
        </div>
      ) : (
        <Waiting on={fetched} />
      )}
    </Page>
  );
}

function Luck({ deals: { hands, counts } }: { deals: FairDeals }) {
  const turned = [..."SHCD"].filter((suit) => counts[suit]?.expected);
  return (
    <>
      <p>Everyone has evenings when the jacks stay away. Here is what you have really been dealt.</p>
      <Meters title={`In your last ${hands === 1 ? "hand" : counted(hands, "hand")}`}>
        <Beside label="Jacks" count={counts.jacks} picture={<Card card="JH" />} />
        <Beside label="Aces" count={counts.aces} picture={<Card card="AS" />} />
        <Beside label="Hands with no jack" count={counts.jackless} picture={<CardBack />} />
      </Meters>
      <p class={cx(ui.muted, ui.small)}>
        The dot is you, and the green band is the usual range. A fair deck lands outside it up to one time in 20, so a
        stray line here is no surprise.
      </p>
      {turned.length > 0 && (
        <Meters title="Suits turned up">
          {turned.map((suit) => (
            <Beside key={suit} label={capital(suitName(suit))} count={counts[suit]} picture={<Suit suit={suit} />} />
          ))}
        </Meters>
      )}
    </>
  );
}

function Beside({ label, count, picture }: { label: string; count?: FairCount; picture: ComponentChildren }) {
  if (!count) return null;
  const { had, expected, low, high } = count;
  const reach = 1.15 * Math.max(1.6 * (high - expected), 1.6 * (expected - low), Math.abs(had - expected), 1);
  const at = (amount: number) => 50 + (50 * (amount - expected)) / reach;
  const stray = had < low ? " This is unusually low." : had > high ? " This is unusually high." : "";
  return (
    <Meter
      picture={<span aria-hidden="true">{picture}</span>}
      label={label}
      value={had.toLocaleString()}
      note={`Chance predicts ${expected.toFixed(1)}, and usually ${low} to ${high}.${stray}`}
      band={[at(low), at(high)]}
      dot={at(had)}
    />
  );
}

function Shuffle() {
  return (
    <section class={ui.stack}>
      <h2>How the cards are shuffled</h2>
      <p>
        For every hand the server puts the whole deck in a new order. It picks any card for the first place, then any of
        the rest for the second, and so on. This is the Fisher–Yates shuffle, and it makes every order equally likely.
      </p>
      <p>
        Each pick comes from the same source of randomness that makes secret keys. The shuffle is given the deck and
        nothing else: not the score, not who is playing, and not who has been winning.
      </p>
      <p>
        Bots get only what a person in their seat would see. They cannot look at your cards, and their level changes how
        they play, never what they are dealt.
      </p>
      <p>
        Cards shuffled by hand stay partly in last hand’s order, so a full shuffle can feel different from the one you
        grew up with. Long runs of bad cards are part of it: about one Euchre hand in three has no jack at all.
      </p>
      <p>
        You need not take our word for a hand. Open any of <a href="/history">your games</a> and see every card.
      </p>
    </section>
  );
}
