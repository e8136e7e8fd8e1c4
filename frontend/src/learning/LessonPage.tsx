import { useState } from "preact/hooks";
import { api } from "../kit/api";
import { Splash } from "../kit/Page";
import type { PageProps } from "../kit/route";
import { useReply } from "../kit/useReply";
import { Waiting } from "../kit/Waiting";
import type { LessonReply } from "../protocol";
import { Lesson } from "./Lesson";
import { withTable } from "./waitingTable";

/** One lesson leads to the next without leaving the page, so sound stays awake and a waiting table connected. */
export default function LessonPage({ params: [number] }: PageProps) {
  const first = useReply<LessonReply>(`/api/lessons/${number}`);
  const [later, setLater] = useState<LessonReply>();
  const lesson = later ?? first.reply;
  if (!lesson) {
    return (
      <Splash>
        <Waiting on={first} />
      </Splash>
    );
  }
  async function goOn(to: number) {
    const next = await api<LessonReply>(`/api/lessons/${to}`);
    history.replaceState(null, "", withTable(`/learn/${to}`));
    setLater(next);
  }
  return <Lesson lesson={lesson} goOn={goOn} />;
}
