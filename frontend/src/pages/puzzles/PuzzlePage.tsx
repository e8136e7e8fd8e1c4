import { useState } from "preact/hooks";
import { api } from "../../kit/api";
import { ButtonLink } from "../../kit/Button";
import { JokerNames } from "../../kit/Card";
import { dealName } from "../../kit/days";
import { Page } from "../../kit/Page";
import type { PageProps } from "../../kit/route";
import { useReply } from "../../kit/useReply";
import { Waiting } from "../../kit/Waiting";
import type { Explanation, Question } from "../../protocol";
import { Explained } from "./Explained";
import { Onward } from "./Onward";
import { Posed } from "./Posed";

function titleOf({ day, level_name, number }: Question): string {
  return day ? `Puzzle of ${dealName(day)}` : `${level_name} puzzle ${number}`;
}

/** A puzzle or, with the address of its `game`, one of the reader's own decisions. */
export default function PuzzlePage({ params: [game] }: PageProps) {
  const path = `/api${location.pathname.replace(/^\/t\//, "/tables/")}`;
  const fetched = useReply<Question>(path);
  const [given, setGiven] = useState<Explanation>();
  const [watched, setWatched] = useState(false);
  const question = fetched.reply;
  const back = game ? { href: `${game}#review`, label: "Back to the review" } : { href: "/puzzles", label: "Puzzles" };
  const title = game ? "Try it again" : question ? titleOf(question) : "Puzzle";
  if (!question) {
    return (
      <Page title={title} back={back}>
        <Waiting on={fetched} />
      </Page>
    );
  }
  const explanation = watched ? given : question.explanation;
  async function answer(action: string) {
    setGiven(await api<Explanation>(path, { action }));
    // The next one is made while this one is read. If that fails, asking for it will say so.
    if (question?.number) api("/api/puzzles/next", { level: question.level }).catch(() => {});
  }
  return (
    <JokerNames.Provider value={question.table.view?.jokers ?? []}>
      {explanation ? (
        <Page title={title} back={back}>
          <Explained question={question} explanation={explanation}>
            {game ? (
              <ButtonLink kind="primary" href={back.href}>
                {back.label}
              </ButtonLink>
            ) : (
              <Onward question={question} />
            )}
          </Explained>
        </Page>
      ) : (
        <Posed {...{ title, back, question, given }} onAnswer={answer} onWatched={() => setWatched(true)} />
      )}
    </JokerNames.Provider>
  );
}
