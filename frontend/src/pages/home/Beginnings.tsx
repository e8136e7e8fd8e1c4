import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { Face, Faces } from "../../kit/Face";
import { knownName, newTable, playNow } from "../../kit/going";
import { Icon } from "../../kit/Icon";
import { Mat } from "../../kit/Panel";
import { usePreferences } from "../../kit/preferences";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import { capital } from "../../kit/words";
import { useTypedName } from "../settings/useTypedName";
import styles from "./Beginnings.module.css";

const BOTS = ["Hank", "June", "Dale"];
const FRIENDS = ["knots", "beard", "blond"].map((face) => ({ name: "", face }));

/** The two ways in. Each is one tap, and a stranger may give a name first. */
export function Beginnings() {
  const { level, target } = usePreferences();
  // The field stays once its name is kept, so that nothing moves under a finger.
  const [stranger] = useState(!knownName());
  const { typed, type, save, refusal } = useTypedName();
  const { busy, error, run, clear } = useTask();
  const name = typed.trim() || knownName();
  return (
    <>
      <Mat class={styles.mat}>
        <ul class={styles.bots} aria-label="The bots">
          {BOTS.map((name) => (
            <li key={name}>
              <Face name={name} bot mood={busy ? "glad" : undefined} />
              <b translate={false}>{name}</b>
            </li>
          ))}
        </ul>
        <div class={styles.play}>
          {stranger && (
            <input
              data-surface="paper"
              aria-label="Your name"
              placeholder="Your name"
              autocomplete="given-name"
              enterkeyhint="done"
              dir="auto"
              value={typed}
              onInput={(event) => {
                type(event.currentTarget.value);
                clear();
              }}
              onBlur={save}
              onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
            />
          )}
          <Button
            kind="primary"
            big
            aria-describedby="play-now-how"
            aria-busy={busy}
            onClick={() => run(() => playNow(name))}
          >
            Play now
          </Button>
        </div>
        <p id="play-now-how" class={styles.how}>
          with three bots · {capital(level)} · to {target}
        </p>
        <Refusal text={error || refusal} />
      </Mat>
      <button type="button" class={styles.invite} aria-busy={busy} onClick={() => run(() => newTable(name))}>
        <Faces of={FRIENDS} />
        <span class={styles.words}>
          <b>Invite friends</b> <small>Share one link</small>
        </span>
        <Icon name="next" />
      </button>
    </>
  );
}
