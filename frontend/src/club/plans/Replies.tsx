import { useEffect, useState } from "preact/hooks";
import { api } from "../../kit/api";
import { Faces } from "../../kit/Face";
import { Fold, Pick } from "../../kit/fields";
import { ui } from "../../kit/ui";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import { isolated, listed } from "../../kit/words";
import type { ClubMember, NextGame } from "../../protocol";
import { type ClubProps, routeOf } from "../club";
import styles from "./plans.module.css";

const ANSWERS = [
  { value: true, label: "Yes" },
  { value: false, label: "No" },
];
const FACES = 4;
const NAMES_UNFOLDED = 12;

export function Replies({ club, again, next: fetched }: ClubProps & { next: NextGame }) {
  // The answer's own reply, until the whole club has been fetched again.
  const [answered, setAnswered] = useState<NextGame>();
  const [wanted, setWanted] = useState(true);
  useEffect(() => setAnswered(undefined), [fetched]);
  const { at, yes, no } = answered ?? fetched;
  const { run, error, busy } = useTask();

  function answer(coming: boolean) {
    if (!busy) setWanted(coming);
    const sent = () => api<{ next: NextGame }>(routeOf(club, "/next/reply"), { at, coming });
    run(() =>
      sent()
        .then(({ next }) => setAnswered(next))
        .finally(again),
    );
  }

  const coming = club.members.filter(({ id }) => yes.includes(id));
  const away = club.members.filter(({ id }) => no.includes(id));
  const silent = club.members.filter(({ id, phone }) => phone && !yes.includes(id) && !no.includes(id));
  const own = yes.includes(club.me) || (no.includes(club.me) ? false : null);
  const names = (
    <>
      <Group title={`${coming.length} coming`} members={coming} faces />
      <Group title="Can’t come" members={away} />
      <Group title="No answer yet" members={silent} />
    </>
  );
  return (
    <>
      <Pick<boolean | null>
        label="Can you come?"
        choices={ANSWERS}
        value={busy ? wanted : own}
        onChange={(value) => answer(Boolean(value))}
      />
      <Refusal text={error} />
      {club.members.length > NAMES_UNFOLDED ? (
        <Fold title="Replies" note={`${coming.length} yes, ${away.length} no`}>
          {names}
        </Fold>
      ) : (
        <div class={styles.replies}>{names}</div>
      )}
    </>
  );
}

function Group({ title, members, faces }: { title: string; members: ClubMember[]; faces?: boolean }) {
  if (!members.length) return null;
  return (
    <p class={styles.group}>
      <span class={faces ? undefined : ui.muted}>
        <b>{title}:</b> <span translate={false}>{listed(members.map(({ name }) => isolated(name)))}</span>
      </span>
      {faces && <Faces of={members.slice(0, FACES).map(({ name, face }) => ({ name, face }))} />}
    </p>
  );
}
