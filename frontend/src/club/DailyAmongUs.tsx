import { Face, Faces, Name } from "../kit/Face";
import { Fan } from "../kit/Fan";
import { LinkRow, List } from "../kit/LinkRow";
import { counted, isolated, listed, signed } from "../kit/words";
import type { ClubMember, ClubReply } from "../protocol";
import styles from "./DailyAmongUs.module.css";
import { Section } from "./Section";

const NAMED = 3;
const RANKED = 8;

function whoHasPlayed(players: ClubMember[]): string {
  if (!players.length) return "Four hands, the same for everyone. Be the first in the club.";
  const names = players.slice(0, NAMED).map(({ name }) => isolated(name));
  const all = players.length > NAMED ? [...names, counted(players.length - NAMED, "other")] : names;
  return `${listed(all)} ${players.length > 1 ? "have" : "has"} played. Finish yours to see how they did.`;
}

/** Today's Daily Deal, by name. */
export function DailyAmongUs({ club: { daily, members, me } }: { club: ClubReply }) {
  const byId = new Map(members.map((member) => [member.id, member]));
  const players = daily.played.flatMap((id) => byId.get(id) ?? []);
  const shown = daily.lines?.filter(({ member }, place) => place < RANKED || member === me);
  const picture = players.length ? (
    <Faces of={players.slice(0, 2).map(({ name, face }) => ({ name, face }))} />
  ) : (
    <Fan cards="AS AH" />
  );
  return (
    <Section title="Daily Deal">
      <div class={styles.daily}>
        <List>
          {shown?.map(({ member, margin, rank }) => {
            const { name = "", face } = byId.get(member) ?? {};
            return (
              <li key={member} class={styles.line} data-own={member === me || undefined}>
                <span class={styles.rank}>{rank}</span>
                <Face name={name} face={face} mood={rank === 1 ? "glad" : undefined} />
                <span class={styles.name}>
                  <Name name={name} />
                </span>{" "}
                <b>{signed(margin)}</b>
              </li>
            );
          })}
          {shown ? (
            <LinkRow
              href="/daily"
              title="See your result"
              detail={`${counted(players.length, "member")} played today`}
            />
          ) : (
            <LinkRow href="/daily" picture={picture} title="Play today’s deal" detail={whoHasPlayed(players)} />
          )}
        </List>
      </div>
    </Section>
  );
}
