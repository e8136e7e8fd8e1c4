import { Face } from "../../kit/Face";
import { TextField } from "../../kit/fields";
import { Icon } from "../../kit/Icon";
import styles from "./seats.module.css";

/** Far past what the server takes, so that it is the one to say so, but short of what would close the socket. */
const LONGEST_PASTE = 240;

type Props = {
  label: string;
  name: string;
  face: string | null;
  onName(name: string): void;
  /** The face was tapped. */
  onFace(): void;
  picking?: boolean;
};

/** A name to type, beside the face that goes with it. */
export function NameField({ label, name, face, onName, onFace, picking }: Props) {
  return (
    <div class={styles.naming}>
      <TextField
        label={label}
        value={name}
        onChange={onName}
        maxLength={LONGEST_PASTE}
        autocomplete="given-name"
        autocapitalize="words"
        autocorrect="off"
        enterkeyhint="go"
      />
      <button type="button" class={styles.portrait} aria-label="Choose a face" aria-expanded={picking} onClick={onFace}>
        <Face name={name.trim()} face={face} />
        <Icon name="pencil" />
      </button>
    </div>
  );
}
