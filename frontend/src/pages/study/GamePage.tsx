import DealCheck from "../../fair/DealCheck";
import { Button, ButtonLink } from "../../kit/Button";
import { JokerNames } from "../../kit/Card";
import { download } from "../../kit/download";
import { Icon } from "../../kit/Icon";
import { Page } from "../../kit/Page";
import type { PageProps } from "../../kit/route";
import { cx, ui } from "../../kit/ui";
import { useReply } from "../../kit/useReply";
import { useTask } from "../../kit/useTask";
import { Refusal, Waiting } from "../../kit/Waiting";
import type { Story } from "../../protocol";
import { Study } from "./Study";

export default function GamePage({ params: [code, number] }: PageProps) {
  const source = { path: `/api/tables/${code}/games/${number}` };
  const fetched = useReply<Story>(source.path, { live: true });
  const story = fetched.reply;
  const { busy, error, run } = useTask();
  // Not named for the table: a record is for passing around, and the code lets anyone in.
  const day = new Date((story?.started_at ?? 0) * 1000).toLocaleDateString("sv");
  const save = () => run(() => download(`/t/${code}/games/${number}/game.egn`, `euchre-${day}-game-${number}.egn`));
  const back = story?.kind?.page
    ? { href: story.kind.page, label: "Back to the results" }
    : { href: `/t/${code}/games`, label: "All games at this table" };
  return (
    <Page title={story ? story.kind?.title || `${story.game_name}, game ${number}` : `Game ${number}`} back={back} wide>
      {story ? (
        <JokerNames.Provider value={story.jokers}>
          <Study source={source} story={story} />
        </JokerNames.Provider>
      ) : (
        <Waiting on={fetched} />
      )}
      <Refusal text={error} />
      {story && (
        <div class={ui.pair}>
          <ButtonLink href={`/t/${code}`}>Go to the table</ButtonLink>
          <ButtonLink href="/history">Your games</ButtonLink>
          {story.is_standard && story.hands.length > 0 && (
            <Button aria-busy={busy} onClick={save}>
              <Icon name="download" /> Save the record
            </Button>
          )}
        </div>
      )}
      {story && !story.is_standard && (
        <p class={cx(ui.muted, ui.small)}>
          This game cannot be saved as a record: Euchre Game Notation cannot express {story.game_name}.
        </p>
      )}
      {/* Last, since it grows as the check runs, and would move the buttons from under a finger. */}
      {story && story.progress !== "playing" && (
        <DealCheck code={code ?? ""} game={Number(number)} names={story.names} noProof={story.no_proof} />
      )}
    </Page>
  );
}
