import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ApiError } from "../../kit/api";
import { Button } from "../../kit/Button";
import { FacePicker } from "../../kit/Face";
import { knownName } from "../../kit/going";
import { changeMe, meSaved, useMe } from "../../kit/me";
import { submitting } from "../../kit/submitting";
import { ui } from "../../kit/ui";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import { NameField } from "../../table/seats/NameField";

type Props = {
  action: string;
  initial?: string;
  onSubmit: (name: string) => Promise<unknown>;
  children?: ComponentChildren;
};

/** Who this person is to be in a club. Any children come first. */
export function NameForm({ action, initial = knownName() ?? "", onSubmit, children }: Props) {
  const [name, setName] = useState(initial);
  const [picking, setPicking] = useState(false);
  const { face } = useMe();
  const { run, busy, error, clear } = useTask();

  async function submit() {
    if (!name.trim()) throw new ApiError("bad_name", "Type your name first.");
    await meSaved();
    await onSubmit(name);
  }
  function choose(face: string) {
    changeMe({ face });
    setPicking(false);
  }
  return (
    <form class={ui.stack} onInput={clear} onSubmit={submitting(() => run(submit))}>
      {children}
      <NameField label="Your name" {...{ name, face, picking }} onName={setName} onFace={() => setPicking(!picking)} />
      {picking && <FacePicker name={name} value={face} onChange={choose} />}
      <Refusal text={error} />
      <Button kind="primary" big type="submit" aria-busy={busy}>
        {action}
      </Button>
    </form>
  );
}
