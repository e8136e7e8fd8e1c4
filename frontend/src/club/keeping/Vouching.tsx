import { useState } from "preact/hooks";
import { Name } from "../../kit/Face";
import { Select } from "../../kit/fields";
import { isolated } from "../../kit/words";
import type { ClubMember, ClubReply } from "../../protocol";
import { Sure } from "../members/Sure";

type PickProps = { label: string; among: ClubMember[]; value?: number; onChange: (id?: number) => void };

export function MemberPick({ label, among, value, onChange }: PickProps) {
  const sorted = [...among].sort((one, other) => one.name.localeCompare(other.name));
  const choices = [
    { value: undefined, label: "Choose…" },
    ...sorted.map(({ id, name }) => ({ value: id, label: name })),
  ];
  return <Select {...{ label, choices, value, onChange }} />;
}

/** What a keeper's word does for this member. */
export function WhatMoves({ member: { name, phone, keeper } }: { member: ClubMember }) {
  return (
    <p>
      That phone becomes <Name name={name} /> in this club, with their record{keeper && " and a keeper’s powers"}. No
      seat or hand moves.{phone && " Their old phone leaves the club, and is told."}
    </p>
  );
}

type Props = { club: ClubReply; member: ClubMember; onDone: () => void; onClose: () => void };

/** For a member who has joined a second time, as someone new. */
export function Vouching({ club, member, onDone, onClose }: Props) {
  const [double, setDouble] = useState<number>();
  const among = club.members.filter(({ id, phone }) => phone && id !== member.id && id !== club.me);
  return (
    <Sure
      {...{ club, onDone, onClose }}
      title={`Vouch for ${isolated(member.name)}`}
      action="They are the same person"
      route={`/members/${member.id}/vouch`}
      body={double ? { joined_as: double } : null}
    >
      <p>Have them open the club’s link and tap “I’m already a member.” Their request then appears on this page.</p>
      <MemberPick
        label="Or have they already joined again? As whom?"
        among={among}
        value={double}
        onChange={setDouble}
      />
      {double && <WhatMoves member={member} />}
      {double && <p>The two records become one. That cannot be undone.</p>}
    </Sure>
  );
}
