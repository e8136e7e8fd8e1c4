import { ButtonLink } from "../../kit/Button";
import { Icon } from "../../kit/Icon";
import { cx, ui } from "../../kit/ui";
import { Refusal } from "../../kit/Waiting";
import { useHere } from "../context";
import { useInviteLink } from "./Invite";
import { ShareLink } from "./ShareLink";
import styles from "./ShareLink.module.css";

export function BigScreen() {
  const { code, mine } = useHere().table;
  const { reply, error } = useInviteLink();
  return (
    <>
      <p>
        All in one room? Open this link on a TV, or on a tablet in the middle of the table. It shows the trick and the
        score, and never anyone’s hand.
      </p>
      <ShareLink link={reply && { url: `${reply.url}/screen` }} label="Big screen link" qr="none" primary />
      {reply && (
        <p class={cx(ui.muted, ui.small)}>
          Or type it in:{" "}
          <b class={styles.address} translate={false}>
            {reply.url}/screen
          </b>
        </p>
      )}
      <Refusal text={error?.message} />
      <ButtonLink href={`/t/${code}/screen`} target={mine.length ? "_blank" : undefined}>
        <Icon name="screen" />
        Open it on this device
      </ButtonLink>
      {mine.length > 0 && <p class={cx(ui.muted, ui.small)}>It opens in a new tab. Your cards stay in this one.</p>}
    </>
  );
}
