import { ButtonLink } from "../../kit/Button";
import { Panel } from "../../kit/Panel";
import type { Story } from "../../protocol";
import type { Judged } from "../study/useReviews";

/** Offers the reader the decision of theirs that cost most. A record from a file has no table to ask. */
export function TryAgain({ story, player, judged }: { story: Story; player: number; judged: Judged[] }) {
  const [worst] = judged
    .flatMap(({ chapter, decisions }) => decisions.map((decision) => ({ ...decision, number: chapter.number })))
    .filter(({ verdict }) => verdict === "slip" || verdict === "mattered")
    .sort((one, other) => other.cost - one.cost);
  if (!worst || player !== story.me) return null;
  return (
    <Panel data-part="try-again">
      <p>
        <b>Your costliest decision was in hand {worst.number}.</b> Can you do better, before you read Sharp’s answer?
      </p>
      <ButtonLink kind="primary" href={`${location.pathname}/hands/${worst.number}/again/${worst.step}`}>
        Try it again
      </ButtonLink>
    </Panel>
  );
}
