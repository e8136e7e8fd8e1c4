import { useEffect, useState } from "preact/hooks";
import { ButtonLink } from "../../kit/Button";
import { Splash } from "../../kit/Page";

const SLOW_MS = 8000;

type Props = { trouble: string; refused: boolean; what?: string; party?: string };

/** The whole screen until the table answers, and for good if it is closed or gone. */
export function Finding({ trouble, refused, what = "table", party }: Props) {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  const waiting = slow ? `The ${what} has not answered yet. This page will keep trying.` : `Finding your ${what}…`;
  return (
    <Splash>
      <p role="status">{trouble || (refused ? `This ${what} cannot be opened.` : waiting)}</p>
      {party && (
        <ButtonLink kind="primary" href={`${party}#stay`}>
          Go to the party
        </ButtonLink>
      )}
      {(refused || slow) && (
        <ButtonLink kind={refused && !party ? "primary" : "plain"} href="/">
          Home
        </ButtonLink>
      )}
    </Splash>
  );
}
