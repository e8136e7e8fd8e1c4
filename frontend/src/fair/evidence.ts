import type { Evidence, Proof } from "../protocol";
import type { Notes } from "./notebook";
import { handKey, unlock } from "./recipe";

/** The proof beside what this browser saw, with its hands unlocked. It is what is checked, and what is downloaded. */
export function evidenceOf(proof: Proof, { seal, cuts, held, seats, bots, deals }: Notes): Evidence {
  const opened = deals.map(({ seq, hands, ...deal }) => ({
    ...deal,
    hands: hands.map(({ seat, drew, locked }) => ({
      seat,
      drew,
      cards: unlock(handKey(proof.secret, deal.number, seat), locked),
    })),
  }));
  const own = cuts.slice(0, held).map(({ label, ...cut }) => cut);
  return { format: 1, proof, seen: { seal, cuts: own, seats, bots, deals: opened } };
}

/** Whether the recipe can be run on it at all. */
export function isReadable(proof: Proof): boolean {
  const isList = (list: unknown, form: RegExp) =>
    Array.isArray(list) && list.length <= 256 && list.every((each) => typeof each === "string" && form.test(each));
  const cut = /^[0-9a-f]{0,64}$/;
  return (
    isList([proof.secret], /^[0-9a-f]{64}$/) &&
    isList(proof.cuts, cut) &&
    proof.cuts.length > 0 &&
    isList(proof.set_aside ?? [], cut) &&
    isList(proof.pack, /^[2-9A-Z][A-Z]$/)
  );
}
