import { Fold } from "../../kit/fields";
import { Mat } from "../../kit/Panel";
import { ui } from "../../kit/ui";
import styles from "./SealedShuffle.module.css";

/** For a player who thinks that the cards are rigged. */
export function SealedShuffle() {
  return (
    <>
      <Mat as="section" class={styles.mat}>
        <h2>Are the cards rigged?</h2>
        <p>You need not take our word for it. Your own device cuts the deck, and checks the deals after each game.</p>
        <ol class={styles.steps}>
          <li>
            <b>The server seals a secret.</b> Before the game it sends you the secret’s fingerprint, so it cannot change
            the secret later.
          </li>
          <li>
            <b>Your device cuts.</b> It adds a random number that the server could not have guessed. The secret and the
            cuts settle every deal of the game.
          </li>
          <li>
            <b>Your device checks.</b> After the game the server shows the secret. Your device works the deals out
            again, and compares them with the cards it saw.
          </li>
        </ol>
      </Mat>
      <section class={ui.stack}>
        <h2>What this proves</h2>
        <p>
          If the result says <b>These deals check out</b>, every deal was settled before the first card, and your cut
          had a part in it. The cards did not depend on the score, on who was winning, or on how good the bots are. If
          anything differs, the result says exactly what.
        </p>
        <h2>What it does not prove</h2>
        <ul class={styles.limits}>
          <li>
            <b>Whoever runs the server can still see the cards.</b> Our bots get only what a person in their seat would
            see, but no check can show you that.
          </li>
          <li>
            <b>Each device vouches only for its own cut.</b> It cannot tell whether another player’s was really theirs.
            A player who knew the secret and cut last could pick among shuffles.
          </li>
          <li>
            <b>A game that nobody cut rests on the server alone.</b> So does a party’s. Its result says only that the
            deals match the seal. Be wary if your own cut keeps going missing.
          </li>
          <li>
            <b>The checking code comes from this server too.</b> To check without it, save the proof and run{" "}
            <code translate={false}>euchre verify</code> on the file, or follow the recipe below.
          </li>
          <li>
            <b>Some games have no proof:</b> the Daily Deal and duplicate parties, where many tables share the same
            cards, and games from before shuffles were sealed.
          </li>
        </ul>
        <Fold title="The recipe" note="for programmers">
          <p>
            The seal is the SHA-256 of a 32-byte secret. A digest is the HMAC-SHA256, keyed by that secret, of its parts
            joined by <code>|</code>. Its first part is always the seats’ cuts, joined by commas.
          </p>
          <p>
            The deck starts as clubs, diamonds, hearts and spades, each from low to high, with any doubles together and
            jokers last. Each deal sorts its places, from 0, by the digest of the cuts, the deal’s number and the place.
            Deals count from 1, and redeals count.
          </p>
          <p>
            Each seat in turn takes a whole hand from the top, and the next card is turned up. The first dealer is the
            digest of the cuts and the word <code translate={false}>dealer</code>, as a big-endian number, modulo the
            seats.
          </p>
        </Fold>
      </section>
    </>
  );
}
