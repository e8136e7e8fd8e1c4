import { useEffect, useRef, useState } from "preact/hooks";
import type { Choice, View } from "../../kit/protocol";
import { withNames } from "../../kit/words";
import { useHere } from "../context";

/** Two taps closer together than this are one shaky finger. */
export const BOUNCE_MS = 250;
const REMARK_MS = 6000;

export type Move = ReturnType<typeof useMove>;

/** One turn, from the first tap until the server has answered. */
export function useMove(view: View, ourTurn: boolean) {
  const { table, names, online, send } = useHere();
  const moment = `${view.seq}/${view.seat}`;
  const [draft, setDraft] = useState<{ moment: string; lifted?: Choice; hinted?: string; remark?: string }>();
  const [sent, setSent] = useState<{ moment: string; choice: Choice }>();
  const [settling, setSettling] = useState(false);
  const [outcome, setOutcome] = useState("");
  const dropped = useRef(false);
  if (!online) dropped.current = true;

  useEffect(() => {
    const timer = setTimeout(() => setOutcome(""), REMARK_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  const now = draft?.moment === moment ? draft : undefined;
  const sending = sent?.moment === moment ? sent.choice : undefined;
  const choices = ourTurn && !sending && !settling ? view.choices : [];
  const remark = (text: string) => setDraft({ moment, remark: withNames(text, names) });

  async function choose(choice: Choice) {
    const label = withNames(choice.label, names);
    dropped.current = !online;
    setSent({ moment, choice });
    setDraft(undefined);
    setOutcome("");
    setSettling(true);
    setTimeout(() => setSettling(false), BOUNCE_MS);
    try {
      await send({ type: "act", seat: view.seat, seq: view.seq, action: choice.action });
      // The next person may be holding a shared device by now, and a discard is secret.
      if (dropped.current) setOutcome(table.mine.length > 1 ? "That move went through." : `“${label}” went through.`);
    } catch (refusal) {
      setSent(undefined);
      setOutcome(`That was not played. ${(refusal as Error).message}`);
    }
  }

  async function askHint() {
    try {
      const { hint } = await send({ type: "hint", seat: view.seat });
      if (hint?.seq !== view.seq) return;
      const lifted = view.choices.find((choice) => choice.action === hint.action && choice.kind === "card");
      setDraft({ moment, lifted, hinted: hint.action, remark: withNames(hint.reason, names) });
    } catch (refusal) {
      remark((refusal as Error).message);
    }
  }

  return {
    /** What may be chosen right now: nothing while a move is on its way. */
    choices,
    lifted: now?.lifted,
    hinted: now?.hinted,
    /** Why a card cannot be played, a hint's reason, or what became of a move sent over a broken line. */
    remark: now?.remark ?? (now?.lifted ? "" : outcome),
    sending,
    lift: (lifted: Choice) => setDraft({ moment, lifted }),
    refuse: remark,
    choose,
    askHint,
  };
}
