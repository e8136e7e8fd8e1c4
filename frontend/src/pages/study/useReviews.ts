import { useEffect, useState } from "preact/hooks";
import { useReply } from "../../kit/useReply";
import type { Chapter, HandReview } from "../../protocol";
import type { Source } from "./source";

export type Judged = HandReview & { chapter: Chapter; seat: number };
export type Reviews = ReturnType<typeof useReviews>;

/** Asks about one player's part in these hands, one hand at a time, which is what lets the page show progress. */
export function useReviews(source: Source, chapters: Chapter[], player: number) {
  const [answers, setAnswers] = useState<Record<string, HandReview>>({});
  const hands = chapters.flatMap((chapter) => {
    const seat = chapter.seating.indexOf(player);
    const path = `${source.path}/hands/${chapter.number}/review/${seat}`;
    return chapter.known.includes(seat) ? [{ chapter, seat, path, review: answers[path] }] : [];
  });
  const due = hands.find(({ review }) => !review)?.path;
  const { reply, error, again } = useReply<HandReview>(due ?? null, { file: source.file });
  useEffect(() => {
    if (due && reply) setAnswers((before) => ({ ...before, [due]: reply }));
  }, [due, reply]);

  const judged: Judged[] = hands.flatMap(({ chapter, seat, review }) => (review ? [{ ...review, chapter, seat }] : []));
  return { total: hands.length, judged, error: due ? error : undefined, again };
}
