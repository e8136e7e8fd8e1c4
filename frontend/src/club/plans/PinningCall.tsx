import { useState } from "preact/hooks";
import { api } from "../../kit/api";
import { Button } from "../../kit/Button";
import { TextField } from "../../kit/fields";
import { Sheet } from "../../kit/Sheet";
import { submitting } from "../../kit/submitting";
import { ui } from "../../kit/ui";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import { type ClubProps, routeOf } from "../club";

export function PinningCall({ club, again, onClose }: ClubProps & { onClose: () => void }) {
  const [typed, setTyped] = useState(club.call ?? "");
  const { run, error, busy } = useTask();
  const pin = (link: string) => run(() => api(routeOf(club, "/call"), { link }).then(again).then(onClose));
  return (
    <Sheet title="The club’s call" onClose={onClose}>
      <form class={ui.stack} onSubmit={submitting(() => pin(typed))}>
        <TextField
          label="Link"
          help="From Zoom, Meet, FaceTime or the like. Only members see it, here and at the club’s tables."
          placeholder="https://"
          inputMode="url"
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          value={typed}
          onChange={setTyped}
        />
        <Refusal text={error} />
        <Button kind="primary" big type="submit" aria-busy={busy}>
          Pin it
        </Button>
        {club.call && (
          <Button kind="link" onClick={() => pin("")}>
            Remove the link
          </Button>
        )}
      </form>
    </Sheet>
  );
}
