import { ButtonLink } from "../../kit/Button";
import { Fan } from "../../kit/Fan";
import { Mat } from "../../kit/Panel";
import styles from "./history.module.css";

type Props = { href?: string; action?: string; children: string };

/** Stands where games or figures will be, and leads to a game. */
export function NothingYet({ href = "/", action = "Find a game", children }: Props) {
  return (
    <Mat class={styles.nothing}>
      <Fan />
      <p>{children}</p>
      <ButtonLink kind="primary" big href={href}>
        {action}
      </ButtonLink>
    </Mat>
  );
}
