import { Face, Name } from "../../kit/Face";
import { Mat } from "../../kit/Panel";
import { capital, listed } from "../../kit/words";
import type { Holder } from "../../protocol";
import styles from "./you.module.css";

/** Who someone is, and what they have. */
export function Portrait({ name, face, has, nameless }: Holder & { nameless: string }) {
  return (
    <Mat>
      <div class={styles.portrait} data-part="portrait">
        <Face name={name} face={face} />
        <p>
          <b>{name ? <Name name={name} /> : nameless}</b> <span>{capital(listed(has)) || "No games yet"}</span>
        </p>
      </div>
    </Mat>
  );
}
