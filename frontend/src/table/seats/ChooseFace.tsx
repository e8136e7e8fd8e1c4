import { Button } from "../../kit/Button";
import { FacePicker } from "../../kit/Face";
import { changeMe, useMe } from "../../kit/me";
import { useHere } from "../context";
import styles from "./seats.module.css";

/** For someone who has yet to sit. `name` is what they have typed so far. */
export function ChooseFace({ name }: { name: string }) {
  const { open } = useHere();
  const { face } = useMe();
  return (
    <>
      <FacePicker
        label="How the others will see you"
        name={name}
        value={face}
        onChange={(face) => changeMe({ face })}
      />
      <div class={styles.foot}>
        <Button kind="primary" onClick={() => open(null)}>
          Done
        </Button>
      </div>
    </>
  );
}
