import type { ComponentChildren } from "preact";
import { Button } from "../../kit/Button";
import { Sheet } from "../../kit/Sheet";
import { Refusal } from "../../kit/Waiting";
import { usePost } from "../club";

type Props = {
  club: { code: string };
  title: string;
  action: string;
  route: string;
  /** Null until there is enough to send. */
  body?: object | null;
  onDone: () => void;
  onClose: () => void;
  children: ComponentChildren;
};

/** Says what will happen, and does it only then. */
export function Sure({ club, title, action, route, body = {}, onDone, onClose, children }: Props) {
  const { post, busy, error } = usePost(club, onDone);
  return (
    <Sheet title={title} onClose={onClose}>
      {children}
      <Refusal text={error} />
      <Button kind="primary" big disabled={!body} aria-busy={busy} onClick={() => body && post(route, body)}>
        {action}
      </Button>
      <Button onClick={onClose}>Never mind</Button>
    </Sheet>
  );
}
