import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { Face, Name } from "../../kit/Face";
import { Icon } from "../../kit/Icon";
import { Sheet } from "../../kit/Sheet";
import { cx, ui } from "../../kit/ui";
import type { ClubMember } from "../../protocol";
import type { ClubProps } from "../club";
import { Section } from "../Section";
import { MemberSheet } from "./MemberSheet";
import styles from "./Members.module.css";
import { OneLine } from "./OneLine";

const SHOWN_AT_FIRST = 12;

export function Members({ club, again, onInvite }: ClubProps & { onInvite: () => void }) {
  const [all, setAll] = useState(false);
  const [adding, setAdding] = useState(false);
  const [openId, open] = useState<number>();
  const opened = club.members.find(({ id }) => id === openId);
  const place = ({ id, keeper }: ClubMember) => (id === club.me ? 0 : keeper ? 1 : 2);
  const members = [...club.members].sort(
    (one, other) => place(one) - place(other) || one.name.localeCompare(other.name),
  );
  const onlyKeeper = club.keeper && members.some(({ phone, keeper }) => phone && !keeper) && !members[1]?.keeper;

  function added() {
    setAdding(false);
    again();
  }
  return (
    <Section title="Members" aside={<span class={ui.muted}>{members.length}</span>}>
      <ul class={styles.members}>
        {(all ? members : members.slice(0, SHOWN_AT_FIRST)).map(({ id, name, face, keeper, phone }) => {
          const notes = [id === club.me && "you", keeper && "keeper", !phone && "no phone"].filter(Boolean);
          const portrait = (
            <>
              <Face name={name} face={face} ring={keeper ? "var(--gold)" : undefined} />
              <b>
                <Name name={name} />
              </b>{" "}
              <small class={ui.muted}>{notes.join(", ")}</small>
            </>
          );
          return (
            <li key={id}>
              {club.keeper || id === club.me ? (
                <button type="button" class={styles.member} onClick={() => open(id)}>
                  {portrait}
                </button>
              ) : (
                <span class={styles.member}>{portrait}</span>
              )}
            </li>
          );
        })}
      </ul>
      {members.length > SHOWN_AT_FIRST && (
        <Button kind="link" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? "Show fewer members" : `Show all ${members.length} members`}
        </Button>
      )}
      {onlyKeeper && (
        <p class={cx(ui.muted, ui.small)}>
          You are the only keeper. Tap someone to make them one too, in case you lose your phone.
        </p>
      )}
      <div class={ui.pair}>
        <Button onClick={onInvite}>
          <Icon name="share" />
          Invite
        </Button>
        <Button onClick={() => setAdding(true)}>Add by name</Button>
      </div>
      {adding && (
        <Sheet title="Add someone with no phone" onClose={() => setAdding(false)}>
          <p class={ui.muted}>
            Their games with real cards count in the standings. If they get a phone later, their record goes with them.
          </p>
          <OneLine club={club} route="/members" label="Their name" action="Add" onDone={added} />
        </Sheet>
      )}
      {opened && <MemberSheet club={club} again={again} member={opened} onClose={() => open(undefined)} />}
    </Section>
  );
}
