import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { ui } from "../../kit/ui";
import { useReply } from "../../kit/useReply";
import { Waiting } from "../../kit/Waiting";
import type { ResultsPage } from "../../protocol";
import { Results } from "./Results";
import { type SeasonProps, seasonRoute } from "./season";

/** A season's results, a page at a time. */
export function AllResults(props: SeasonProps) {
  const { club, again, season } = props;
  // The last result of each page that has been turned.
  const [turned, turn] = useState<number[]>([]);
  const page = useReply<ResultsPage>(seasonRoute(props, `/results?before=${turned.at(-1) ?? ""}`), { version: season });
  if (!page.reply) return <Waiting on={page} />;
  const { results, more } = page.reply;
  return (
    <>
      <Results club={club} again={again} results={results} />
      {(more || turned.length > 0) && (
        <nav class={ui.pair} aria-label="More results">
          {turned.length > 0 && <Button onClick={() => turn(turned.slice(0, -1))}>Later results</Button>}
          {more && <Button onClick={() => turn([...turned, results.at(-1)?.id ?? 0])}>Earlier results</Button>}
        </nav>
      )}
    </>
  );
}
