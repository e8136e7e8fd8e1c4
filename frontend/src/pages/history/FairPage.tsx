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
import { SealedShuffle } from "./SealedShuffle";

export default function FairPage() {
  const fetched = useReply<FairDeals>("/api/fair", { live: true });
  const deals = fetched.reply;
  return (
    <Page title="Fair deals" wide>
      <div class={styles.columns} data-two>
        <div class={styles.column}>
          <SealedShuffle />
        </div>
        <div class={styles.column}>
          <h2>Your own luck</h2>
          {!deals && <Waiting on={fetched} />}
          {deals && deals.hands > 0 && <Luck deals={deals} />}
          {deals?.hands === 0 && (
            <NothingYet>Play a few hands, and see here whether the jacks have really been staying away.</NothingYet>
          )}
        </div>
      </div>
    </Page>
  );
}

function Luck({ deals: { hands, counts } }: { deals: FairDeals }) {
  const turned = [..."SHCD"].filter((suit) => counts[suit]?.expected);
  return (
    <>
      <p>
        Everyone has evenings when the jacks stay away: about one Euchre hand in three has none. Here is what you have
        really been dealt.
      </p>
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
