import { useState } from "preact/hooks";
import { api } from "../../kit/api";
import { Button, ButtonLink } from "../../kit/Button";
import { Panel } from "../../kit/Panel";
import { Sheet } from "../../kit/Sheet";
import { ui } from "../../kit/ui";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import { isolated, listed } from "../../kit/words";
import type { ClubResult } from "../../protocol";
import { type ClubProps, routeOf } from "../club";
import styles from "./Results.module.css";
import { Scoreboard } from "./Scoreboard";
import { dateOf } from "./season";

/** Each opens, to say how it counts and for a keeper to strike it. */
export function Results({ results, ...props }: ClubProps & { results: ClubResult[] }) {
  const [opened, open] = useState<ClubResult>();
  return (
    <>
      <ol class={styles.results} data-part="results">
        {results.map((result) => (
          <li key={result.id}>
            <button type="button" aria-haspopup="dialog" onClick={() => open(result)}>
              <Scoreboard result={result} />
            </button>
          </li>
        ))}
      </ol>
      {opened && <ResultSheet {...props} result={opened} onClose={() => open(undefined)} />}
    </>
  );
}

function howItCounts({ struck, abandoned, rated }: ClubResult): string {
  if (struck) return "A keeper struck this result. The standings are as if it had never been played.";
  if (abandoned) return "This game was ended early, so it does not count.";
  return rated
    ? "It counts for games, wins and ratings."
    : "It counts for games and wins. A game with a bot is not rated.";
}

function ResultSheet({ club, again, onClose, ...props }: ClubProps & { result: ClubResult; onClose: () => void }) {
  const [result, setResult] = useState(props.result);
  const { run, busy, error } = useTask();
  const loners = result.sides
    .flatMap((side) => side.players)
    .filter((player) => player.loners && player.name)
    .map(({ name, loners }) => isolated(name ?? "") + (loners > 1 ? ` (${loners})` : ""));
  const time = dateOf(result.at).toLocaleTimeString(undefined, { timeStyle: "short" });
  async function strike() {
    setResult(await api(routeOf(club, `/results/${result.id}/strike`), { struck: !result.struck }));
    again();
  }
  return (
    <Sheet title="Result" onClose={onClose}>
      <Panel>
        <Scoreboard result={result} />
      </Panel>
      {loners.length > 0 && <p>{`Loners: ${listed(loners)}`}</p>}
      <p role="status">{howItCounts(result)}</p>
      <p class={ui.muted}>
        {result.entered_by ? `Entered by ${isolated(result.entered_by)} at ${time}.` : `Ended at ${time}.`}
        {result.source === "party" && " The party’s host can correct its score."}
        {!club.keeper && !result.struck && !result.abandoned && " If it is wrong, ask a keeper to strike it."}
      </p>
      {result.page && <ButtonLink href={result.page}>See the hands</ButtonLink>}
      {club.keeper && (result.struck || !result.abandoned) && (
        <Button aria-busy={busy} onClick={() => run(strike)}>
          {result.struck ? "Count it again" : "Strike this result"}
        </Button>
      )}
      <Refusal text={error} />
    </Sheet>
  );
}
