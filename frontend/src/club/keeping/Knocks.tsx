import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { Face, Name } from "../../kit/Face";
import { Panel } from "../../kit/Panel";
import { ui } from "../../kit/ui";
import { Refusal } from "../../kit/Waiting";
import type { AtTheDoor } from "../../protocol";
import { type ClubProps, usePost } from "../club";
import { Sure } from "../members/Sure";
import { Section } from "../Section";
import styles from "./Knocks.module.css";
import { MemberPick, WhatMoves } from "./Vouching";

const SHOWN = 5;

/** Those who are waiting for a keeper. Only keepers are sent any. */
export function Knocks({ club, again }: ClubProps) {
  const { knocks } = club;
  if (!knocks.length) return null;
  return (
    <Section title="At the door" aside={knocks.length > SHOWN && <span class={ui.muted}>{knocks.length} waiting</span>}>
      {knocks.slice(0, SHOWN).map((knock) => (
        <Knock key={knock.id} {...{ club, again, knock }} />
      ))}
    </Section>
  );
}

function Knock({ club, again, knock }: ClubProps & { knock: AtTheDoor }) {
  const { id, name, face, word, returning, removed } = knock;
  const route = `/knocks/${id}`;
  const { post, error } = usePost(club, again);
  const namesake = club.members.find((each) => !each.name.localeCompare(name, undefined, { sensitivity: "base" }));
  const [memberId, setMemberId] = useState(namesake?.id);
  const [vouching, setVouching] = useState(false);
  const member = club.members.find((each) => each.id === memberId);
  const known = returning || !!namesake;
  const wish = returning ? "says they are already a member." : removed ? "asks to come back." : "asks to join.";
  return (
    <Panel class={styles.knock}>
      <div class={styles.who}>
        <Face name={name} face={face} />
        <p role="status">
          <b>
            <Name name={name} />
          </b>{" "}
          {wish} {removed && "A keeper removed them earlier."} Their word is <b translate={false}>{word}</b>.
        </p>
      </div>
      <div class={ui.pair}>
        <Button kind="primary" onClick={() => (known ? setVouching(true) : post(route, { yes: true }))}>
          {known ? "Vouch for them" : "Let them in"}
        </Button>
        {known && <Button onClick={() => post(route, { yes: true })}>Let in as new</Button>}
        <Button onClick={() => post(route, { yes: false })}>Say no</Button>
      </div>
      <Refusal text={error} />
      {vouching && (
        <Sure
          {...{ club, route }}
          title="Is it really them?"
          action="Yes, it’s them"
          body={member ? { yes: true, member: member.id } : null}
          onDone={again}
          onClose={() => setVouching(false)}
        >
          <p>
            Ask them for the word on their screen. It should be <b translate={false}>{word}</b>.
          </p>
          <MemberPick label="Which member are they?" among={club.members} value={memberId} onChange={setMemberId} />
          {member && <WhatMoves member={member} />}
        </Sure>
      )}
    </Panel>
  );
}
