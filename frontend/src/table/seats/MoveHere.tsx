import { useEffect, useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { Sheet } from "../../kit/Sheet";
import { useSubmit } from "../context";
import { Refusal } from "../NameForm";

const tokenInAddress = () => location.hash.match(/^#move=([\w-]+)/)?.[1];

/** A private link does nothing until this tap, so a preview that opens it moves no seat. */
export function MoveHere() {
  const [token, setToken] = useState(tokenInAddress);
  const { submit, error, busy } = useSubmit();
  useEffect(() => addEventListener("hashchange", () => setToken(tokenInAddress())), []);
  if (!token) return null;
  const close = () => {
    history.replaceState(history.state, "", location.pathname);
    setToken(undefined);
  };
  return (
    <Sheet title="Move your seat here?" onClose={close}>
      <p>Your seat and your cards will come to this browser and leave the other one. The table will be told.</p>
      <Refusal text={error} />
      <Button
        kind="primary"
        disabled={busy}
        onClick={async () => (await submit({ type: "move_here", token })) && close()}
      >
        Move my seat here
      </Button>
      <Button onClick={close}>Not now</Button>
    </Sheet>
  );
}
