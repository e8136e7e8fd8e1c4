import { ButtonLink } from "../kit/Button";
import { Face } from "../kit/Face";
import { Icon } from "../kit/Icon";
import { LinkRow, List } from "../kit/LinkRow";
import { Page } from "../kit/Page";
import { Mat } from "../kit/Panel";
import { ui } from "../kit/ui";
import { useReply } from "../kit/useReply";
import { Waiting } from "../kit/Waiting";
import type { ListedLesson } from "../protocol";
import { BackToTable } from "./BackToTable";
import { FirstGame } from "./FirstGame";
import styles from "./LearnPage.module.css";
import { WAITING_TABLE, withTable } from "./waitingTable";

export default function LearnPage() {
  const lessons = useReply<ListedLesson[]>("/api/lessons", { live: true });
  return (
    <Page
      title="Learn to play"
      back={WAITING_TABLE ? null : undefined}
      aside={WAITING_TABLE && <BackToTable code={WAITING_TABLE} />}
    >
      {!lessons.reply ? (
        <Waiting on={lessons} />
      ) : (
        <>
          <Welcome lessons={lessons.reply} />
          <List>
            {lessons.reply.map((lesson) => (
              <Row key={lesson.number} {...lesson} />
            ))}
          </List>
          {/* Anywhere else would leave a waiting table behind. */}
          {!WAITING_TABLE && (
            <>
              <h2>More to learn from</h2>
              <List>
                <LinkRow
                  icon="hint"
                  href="/puzzles"
                  title="Puzzles"
                  detail="Find the best card. A new one every day."
                />
                <LinkRow icon="book" href="/rules/euchre" title="The rules" detail="All on one page, with some tips" />
              </List>
            </>
          )}
        </>
      )}
    </Page>
  );
}

function Welcome({ lessons }: { lessons: ListedLesson[] }) {
  const begun = lessons.filter(({ finished, step }) => finished || step > 0).pop();
  const left = lessons.filter(({ finished }) => !finished);
  // Someone who skipped ahead carries on from there.
  const next = left.find(({ number }) => number >= (begun?.number ?? 0)) ?? left[0];
  const greeting = begun ? "Welcome back! I kept your place." : "Never played? I’m June. Give me ten minutes.";
  return (
    <Mat>
      <div class={styles.welcome}>
        <Face name="June" bot mood="glad" />
        <p>{next ? greeting : "You’ve done every lesson. Let’s play!"}</p>
      </div>
      {next ? (
        <ButtonLink kind="primary" big href={withTable(`/learn/${next.number}`)}>
          {begun ? `Continue lesson ${next.number}` : "Start lesson 1"}
        </ButtonLink>
      ) : (
        <FirstGame big />
      )}
    </Mat>
  );
}

/** A recap has the game's own words, so it waits until they have been learned. */
function Row({ number, title, recap, finished }: ListedLesson) {
  const mark = (
    <span class={styles.mark} data-finished={finished || undefined}>
      {finished ? <Icon name="check" /> : number}
      {finished && <span class={ui.unseen}>{number}, finished:</span>}
    </span>
  );
  return <LinkRow href={withTable(`/learn/${number}`)} picture={mark} title={title} detail={finished ? recap : ""} />;
}
