import type { ComponentProps } from "preact";
import { Button } from "../kit/Button";
import { useTask } from "../kit/useTask";
import { Refusal } from "../kit/Waiting";
import type { PartyClientMessage } from "../protocol";
import { useRoom } from "./room";

/** Sends one message at a time, and keeps its refusal to show. */
export function useSend(onDone?: () => void) {
  const { send } = useRoom();
  const task = useTask();
  return { ...task, send: (message: PartyClientMessage) => task.run(() => send(message).then(onDone)) };
}

type Props = ComponentProps<typeof Button> & { message: PartyClientMessage; onDone?: () => void };

/** A button that sends a message, with any refusal after it. */
export function Send({ message, onDone, ...button }: Props) {
  const { send, busy, error } = useSend(onDone);
  return (
    <>
      <Button aria-busy={busy} onClick={() => send(message)} {...button} />
      <Refusal text={error} />
    </>
  );
}
