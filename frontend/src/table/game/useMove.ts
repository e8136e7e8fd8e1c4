import { useEffect, useRef, useState } from "preact/hooks";
import { plainWords } from "../../kit/api";
import { usePreferences } from "../../kit/preferences";
import { capital, withNames } from "../../kit/words";
import type { Choice } from "../../protocol";
import { useHere } from "../context";
import type { Scene } from "../pacing/scenes";
import { isShared } from "../seats/standing";
import type { Cast } from "./cast";

const REMARK_MS = 6000;
const LAST_CARD_MS = 700;
/** As long as a person might take over a real choice, so that the pause tells nothing. */
const lonePause = () => 1000 + Math.random() * 2500;

export const CLAIM: Choice = {
  ...{ action: "claim", label: "Claim the rest", kind: "call", verb: "claim" },
  ...{ card: null, suit: null, alone: false, cards: [], bid: null },
};

export type Move = ReturnType<typeof useMove>;
type Draft = { lifted?: number[]; hinted?: string; remark?: string };

/** One turn, from the first tap until the server has answered. In a `staged` one there are words to read first. */
export function useMove({ view, beat }: Scene, ourTurn: boolean, { shorts }: Cast, staged: boolean) {
  const { table, online, send } = useHere();
  const lastCard = usePreferences().lastCard && !staged;
  const moment = `${view.seq}/${view.seat}`;
  const [draft, setDraft] = useState<Draft & { moment: string }>();
  const [sent, setSent] = useState<{ seq: number; choice: Choice; answer?: "ok" | "refused" }>();
  const [outcome, setOutcome] = useState("");
  /** Where the card on its way to the trick was last seen. */
  const origin = useRef<DOMRect>();
  const dropped = useRef(false);
  const askingHint = useRef(false);
  if (!online) dropped.current = true;

  useEffect(() => {
    const timer = setTimeout(() => setOutcome(""), REMARK_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  const now = draft?.moment === moment ? draft : undefined;
  // A move is still on its way when its hand has been covered.
  const tried = sent?.seq === view.seq ? sent : undefined;
  const chosen = tried?.answer === "refused" ? undefined : tried?.choice;
  const offered = ourTurn && !chosen ? view.choices : [];

  // The next person may be holding a shared device by now, and a discard is secret.
  const called = ({ label }: Choice) =>
    isShared(table) || view.seat === null ? "that move" : `“${withNames(label, shorts)}”`;

  async function choose(choice: Choice, unprompted = false) {
    dropped.current = !online;
    const answered = (answer: "ok" | "refused") =>
      setSent((last) => (last?.seq === view.seq ? { ...last, answer } : last));
    setSent({ seq: view.seq, choice });
    setDraft((last) => last && { moment: last.moment, lifted: last.lifted });
    setOutcome("");
    try {
      await send({ type: "act", seat: view.seat as number, seq: view.seq, action: choice.action });
      answered("ok");
      if (dropped.current) setOutcome(`${capital(called(choice))} went through.`);
    } catch (refusal) {
      answered("refused");
      setDraft(undefined);
      if (!unprompted) setOutcome(`That was not played. ${plainWords(refusal)}`);
    }
  }

  // Someone who has only just arrived is shown their turn, and a bot that stands in is left to take it.
  const only =
    offered.length === 1 && !tried && beat !== "still" && !table.seats[view.seat ?? 0]?.stand_in && offered[0];
  const lone = only && only.kind === "pass" && table.mine.length === 1;
  const automatic = only && (lone || (lastCard && only.kind === "card" && view.hand.length === 1)) ? only : undefined;
  useEffect(() => {
    if (!automatic) return;
    const timer = setTimeout(() => choose(automatic, true), lone ? lonePause() : LAST_CARD_MS);
    return () => clearTimeout(timer);
  }, [moment, automatic?.action]);

  const remark = (text: string) => setDraft({ moment, remark: withNames(text, shorts) });

  async function askHint() {
    if (askingHint.current) return;
    askingHint.current = true;
    try {
      const { hint } = await send({ type: "hint", seat: view.seat as number });
      if (hint?.seq !== view.seq) return;
      const advised = view.choices.find((choice) => choice.action === hint.action);
      const lifted = advised?.cards.map((card) => view.hand.indexOf(card));
      setDraft({ moment, lifted, hinted: hint.action, remark: withNames(hint.reason, shorts) });
    } catch (refusal) {
      remark(plainWords(refusal));
    } finally {
      askingHint.current = false;
    }
  }

  const lifted = (ourTurn && now?.lifted) || [];
  const liftedCards = String(lifted.map((place) => view.hand[place]).sort());
  const choices = automatic ? [] : offered;
  return {
    /** What may be chosen right now: nothing while a move is on its way. */
    choices,
    /** The page is about to answer for its player. */
    automatic,
    /** Places in the hand, and the choice that those cards amount to. */
    lifted,
    ready: choices.find(({ cards }) => cards.length > 0 && String([...cards].sort()) === liftedCards),
    hinted: now?.hinted,
    /** Why a card cannot be played, a hint's reason, or what became of a move sent over a broken line. */
    remark: now?.remark ?? (lifted.length && !chosen ? "" : outcome),
    chosen,
    /** What to call a move that the server has yet to answer. */
    unanswered: tried && !tried.answer ? called(tried.choice) : undefined,
    origin,
    lift: (places: number[]) => setDraft({ moment, lifted: places }),
    refuse: remark,
    /** Puts the remark away, and leaves the cards as they are. */
    dismiss() {
      setDraft({ moment, lifted });
      setOutcome("");
    },
    choose,
    askHint,
  };
}
