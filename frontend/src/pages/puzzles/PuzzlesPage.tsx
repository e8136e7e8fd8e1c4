import { Button } from "../../kit/Button";
import { dealName } from "../../kit/days";
import { Fan } from "../../kit/Fan";
import { LinkRow, List } from "../../kit/LinkRow";
import { Page } from "../../kit/Page";
import { Mat, Tag } from "../../kit/Panel";
import { cx, ui } from "../../kit/ui";
import { useReply } from "../../kit/useReply";
import { Waiting } from "../../kit/Waiting";
import { counted } from "../../kit/words";
import type { PuzzleLevel, PuzzleProgress } from "../../protocol";
import { Finding } from "./Finding";
import styles from "./PuzzlesPage.module.css";
import { useOpening } from "./useOpening";

const TODAY = {
  open: "The same for everyone. You get one answer.",
  solved: "You solved it. There is a new one tomorrow.",
  missed: "Not this time. There is a new one tomorrow.",
};

export default function PuzzlesPage() {
  const fetched = useReply<PuzzleProgress>("/api/puzzles", { live: true });
  return (
    <Page title="Puzzles" back={{ href: "/learn", label: "Learn to play" }}>
      {fetched.reply ? <Choices progress={fetched.reply} /> : <Waiting on={fetched} />}
    </Page>
  );
}

function Choices({ progress }: { progress: PuzzleProgress }) {
  const { date, today, todays_level, streak, levels, level, to_rise } = progress;
  const { busy, error, open } = useOpening();
  return (
    <>
      <Mat as="section" class={styles.today} data-part="todays-puzzle">
        <Fan cards="JH AS 9C" />
        <h2>Today’s puzzle</h2>
        <p class={ui.row}>
          <Tag>{dealName(date)}</Tag> <Tag>{levels[todays_level - 1]?.name}</Tag>
          {streak > 1 && <Tag bright>{counted(streak, "day")} in a row</Tag>}
        </p>
        <p>{TODAY[today]}</p>
        <Button kind={today === "open" ? "primary" : "plain"} big aria-busy={busy} onClick={() => open("today")}>
          {today === "open" ? "Find the best card" : "See the answer"}
        </Button>
        <Finding {...{ busy, error }} />
      </Mat>
      <section class={ui.stack}>
        <h2>More puzzles</h2>
        <List>
          {levels.map((each) => (
            <Level key={each.number} {...each} own={level} />
          ))}
        </List>
        <p class={cx(ui.muted, ui.small)}>
          {to_rise !== null && `Solve ${to_rise} more at ${levels[level - 1]?.name} to move up, or try any level now. `}
          Every puzzle has one card that is never worse than the others, however the unseen cards lie.
        </p>
      </section>
    </>
  );
}

/** Each asks for itself, so that someone who tires of waiting for a hard one can tap another. */
function Level({ number, name, detail, solved, answered, own }: PuzzleLevel & { own: number }) {
  const { busy, error, open } = useOpening();
  return (
    <>
      <LinkRow
        title={name}
        detail={detail}
        picture={
          <span class={styles.number} data-reached={number <= own || undefined} aria-hidden="true">
            {number}
          </span>
        }
        onClick={() => open(number)}
      >
        {number === own && <Tag bright>Your level</Tag>}{" "}
        {answered > 0 && <Tag>{`${solved} of ${answered} solved`}</Tag>}
      </LinkRow>
      {(busy || error) && (
        <li class={styles.news}>
          <Finding {...{ busy, error }} />
        </li>
      )}
    </>
  );
}
