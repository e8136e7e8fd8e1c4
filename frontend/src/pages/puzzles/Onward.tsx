import { Button } from "../../kit/Button";
import { useReply } from "../../kit/useReply";
import type { PuzzleProgress, Question } from "../../protocol";
import { Finding } from "./Finding";
import { useOpening } from "./useOpening";

/** To another puzzle of the same level, or of a higher one that the person has reached. */
export function Onward({ question: { day, level } }: { question: Question }) {
  const { reply: progress } = useReply<PuzzleProgress>("/api/puzzles");
  const { busy, error, open } = useOpening();
  const higher = progress && !day && progress.level > Number(level) ? progress.levels[progress.level - 1] : undefined;
  return (
    <>
      <Finding {...{ busy, error }} />
      <Button kind="primary" aria-busy={busy} onClick={() => open(higher || day ? "next" : Number(level))}>
        {higher ? `Move up to ${higher.name}` : "Another puzzle"}
      </Button>
    </>
  );
}
