import { useEffect, useState } from "preact/hooks";
import { api } from "../../kit/api";
import type { HandReview, Source, Story } from "./story";

export type Reviews = ReturnType<typeof useReviews>;

/** Asks about one hand at a time for as long as it is `wanted`, which is what lets the page show progress. */
export function useReviews(source: Source, story: Story, seat: number, wanted: boolean) {
  // By path. Null stands for a hand that Sharp cannot judge.
  const [answers, setAnswers] = useState<Record<string, HandReview | null>>({});
  const [failure, setFailure] = useState<{ path: string; message: string }>();
  const hands = story.hands
    .filter(({ known }) => known.includes(seat))
    .map((chapter) => {
      const path = `${source.path}/hands/${chapter.number}/review/${seat}`;
      return { chapter, path, review: answers[path] };
    });
  const next = hands.find(({ review }) => review === undefined)?.path;
  const error = failure && failure.path === next ? failure.message : "";
  const due = wanted && !error ? next : undefined;

  useEffect(() => {
    if (!due) return;
    api<HandReview | null>(due, source.file).then(
      (review) => setAnswers((before) => ({ ...before, [due]: review })),
      ({ message }: Error) => setFailure({ path: due, message }),
    );
  }, [due]);

  return {
    total: hands.length,
    done: hands.filter(({ review }) => review !== undefined).length,
    judged: hands.flatMap(({ chapter, review }) => (review ? [{ ...chapter, ...review }] : [])),
    error,
    again: () => setFailure(undefined),
  };
}
