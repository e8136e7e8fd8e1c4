import { api } from "../../kit/api";
import { Button } from "../../kit/Button";
import { Page } from "../../kit/Page";
import type { PageProps } from "../../kit/route";
import { useReply } from "../../kit/useReply";
import { useTask } from "../../kit/useTask";
import { Refusal, Waiting } from "../../kit/Waiting";
import { Study } from "./Study";
import type { Story } from "./story";

export default function GamePage({ params: [code, number] }: PageProps) {
  const source = { path: `/api/tables/${code}/games/${number}` };
  const story = useReply<Story>(source.path);
  const { busy, error, run } = useTask();
  const record = `/t/${code}/games/${number}/game.egn`;
  // Asked for first, so that a game which EGN cannot hold gets its reason here instead of a broken file.
  const download = () => run(() => api(record).then(() => location.assign(record)));
  return (
    <Page title={story.reply ? `${story.reply.game_name}, game ${number}` : `Game ${number}`} wide>
      {story.reply ? <Study source={source} story={story.reply} /> : <Waiting on={story} />}
      {story.reply && (
        <div class="part-pair study-foot">
          <a class="button plain" href={`/t/${code}`}>
            Go to the table
          </a>
          {story.reply.is_standard && story.reply.hands.length > 0 && (
            <Button aria-busy={busy} onClick={download}>
              Download as EGN
            </Button>
          )}
        </div>
      )}
      <Refusal text={error} />
    </Page>
  );
}
