import { useState } from "preact/hooks";
import { Face, Name } from "../../kit/Face";
import { TextField } from "../../kit/fields";
import type { ClubMember, ClubReply } from "../../protocol";
import { isFull, type Lineup, toggled } from "./lineup";
import styles from "./WhoPlayed.module.css";

const SHOWN = 15;

type Props = { club: ClubReply; lineup: Lineup; teamSize: number; onChange: (lineup: Lineup) => void };

function plain(name: string): string {
  return name
    .normalize("NFKD")
    .replace(/\p{M}|\s/gu, "")
    .toLowerCase();
}

/** The reader, then whoever played last, and then whoever plays most. */
function likeliestFirst({ me, members, standings, season }: ClubReply) {
  const weights = new Map(standings.map((line) => [line.member, line.games]));
  const lately = season.latest.results.flatMap(({ sides }) => sides.flatMap((side) => side.players));
  for (const { member } of lately) weights.set(member ?? 0, 1e6);
  weights.set(me, 1e7);
  return [...members].sort((one, other) => (weights.get(other.id) ?? 0) - (weights.get(one.id) ?? 0));
}

/** Names to tap, in the order of the teams. */
export function WhoPlayed({ club, lineup, teamSize, onChange }: Props) {
  const [sought, seek] = useState("");
  // The order holds still while the club is fetched afresh behind the form.
  const [order] = useState(() => likeliestFirst(club).map(({ id }) => id));
  const placeOf = ({ id }: ClubMember) => (order.includes(id) ? order.indexOf(id) : order.length);
  const members = [...club.members].sort((one, other) => placeOf(one) - placeOf(other));
  const offered = members
    .filter((member) => plain(member.name).includes(plain(sought)))
    .filter((member, place) => place < SHOWN || lineup.includes(member.id));
  const guests = lineup.filter((player) => player !== null && player < 0) as number[];
  const chips = [...offered, ...[...guests, Math.min(0, ...guests) - 1].map((id) => ({ id, name: "", face: null }))];
  return (
    <fieldset class={styles.who}>
      <legend>{teamSize > 1 ? "Tap one team, then the other" : "Tap everyone who played"}</legend>
      {members.length > SHOWN && <TextField label="Find a name" value={sought} onChange={seek} autocomplete="off" />}
      <div class={styles.chips}>
        {chips.map(({ id, name, face }) => {
          const place = lineup.indexOf(id);
          return (
            <button
              key={id}
              type="button"
              aria-pressed={place >= 0}
              disabled={place < 0 && isFull(lineup, teamSize)}
              style={{ "--color": `var(--side-${Math.floor(Math.max(0, place) / teamSize) % 6})` }}
              onClick={() => {
                onChange(toggled(lineup, id));
                seek("");
              }}
            >
              <Face name={name || "+"} face={face} />
              {name ? <Name name={name} /> : <span>Guest</span>}
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}
