import { useState } from "preact/hooks";
import { ApiError } from "../../kit/api";
import { Button } from "../../kit/Button";
import { Face, FacePicker, Name } from "../../kit/Face";
import { useMe } from "../../kit/me";
import { ui } from "../../kit/ui";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import { useHere } from "../context";
import { NameField } from "./NameField";
import styles from "./seats.module.css";
import { namesakeOf } from "./standing";

export type Player = { name: string; face: string | null };

type Props = {
  label: string;
  action: string;
  initial?: Player;
  /** Offers those who have shared this device before, at one tap each. */
  companions?: boolean;
  picking?: boolean;
  onSubmit(player: Player): Promise<unknown>;
};

/** A name and a face, in a sheet. The server judges the name, and its refusal shows under the field. */
export function PlayerForm({ label, action, initial, companions, picking: open = false, onSubmit }: Props) {
  const { table } = useHere();
  const [player, setPlayer] = useState(initial ?? { name: "", face: null });
  const [picking, setPicking] = useState(open);
  const { run, error, busy, clear } = useTask();
  const known = useMe().companions.filter(({ name }) => companions && namesakeOf(table, name) === undefined);

  const submit = (chosen: Player) =>
    run(async () => {
      if (!chosen.name.trim()) throw new ApiError("bad_name", "Type a name first.");
      await onSubmit({ ...chosen, name: chosen.name.trim() });
    });
  function change(fields: Partial<Player>) {
    setPlayer({ ...player, ...fields });
    clear();
  }
  return (
    <form
      class={ui.stack}
      onSubmit={(event) => {
        event.preventDefault();
        submit(player);
      }}
    >
      <NameField
        {...{ label, picking, ...player }}
        onName={(name) => change({ name })}
        onFace={() => setPicking(!picking)}
      />
      {known.length > 0 && (
        <div class={styles.known}>
          {known.map((companion) => (
            <Button key={companion.name} onClick={() => submit(companion)}>
              <Face {...companion} />
              <span>
                Add <Name name={companion.name} />
              </span>
            </Button>
          ))}
        </div>
      )}
      {picking && <FacePicker name={player.name} value={player.face} onChange={(face) => change({ face })} />}
      <div class={picking ? styles.foot : ui.stack}>
        <Refusal text={error} />
        <Button kind="primary" type="submit" aria-busy={busy}>
          {action}
        </Button>
      </div>
    </form>
  );
}
