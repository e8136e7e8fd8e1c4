import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { download } from "../../kit/download";
import { Name } from "../../kit/Face";
import { Icon } from "../../kit/Icon";
import { LinkRow, List } from "../../kit/LinkRow";
import { Panel, Tag } from "../../kit/Panel";
import { cx, ui } from "../../kit/ui";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import type { NextGame } from "../../protocol";
import { type ClubProps, routeOf } from "../club";
import { Section } from "../Section";
import { CallRow } from "./CallRow";
import { PinningCall } from "./PinningCall";
import { Planning } from "./Planning";
import styles from "./plans.module.css";
import { Replies } from "./Replies";
import { clockName, howSoon, weekdayName } from "./times";

export function NextGameSection(props: ClubProps) {
  const { next, call } = props.club;
  const [sheet, setSheet] = useState<"plan" | "call" | null>(null);
  const close = () => setSheet(null);
  const changeCall = (
    <Button kind="quiet" aria-label="Change the call’s link" onClick={() => setSheet("call")}>
      <Icon name="pencil" />
    </Button>
  );
  return (
    <Section title="Next game" aside={next && <Tag bright>{howSoon(new Date(next.at))}</Tag>}>
      {next && <Planned {...props} next={next} onChange={() => setSheet("plan")} />}
      <List>
        {!next && (
          <LinkRow
            icon="calendar"
            title="Propose a time"
            detail="Nothing is planned yet."
            onClick={() => setSheet("plan")}
          />
        )}
        {call ? (
          <CallRow link={call} after={changeCall} />
        ) : (
          <LinkRow
            icon="call"
            title="Pin a voice call"
            detail="To talk while you play."
            onClick={() => setSheet("call")}
          />
        )}
      </List>
      {sheet === "plan" && <Planning {...props} onClose={close} />}
      {sheet === "call" && <PinningCall {...props} onClose={close} />}
    </Section>
  );
}

function Planned({ onChange, ...props }: ClubProps & { next: NextGame; onChange: () => void }) {
  const { club, next } = props;
  const moment = new Date(next.at);
  const proposer = club.members.find(({ id }) => id === next.proposer);
  const { run, error, busy } = useTask();
  return (
    <Panel>
      <div class={styles.date}>
        <span class={styles.leaf} aria-hidden="true">
          <span>{moment.toLocaleDateString(undefined, { month: "short" })}</span>
          <b>{moment.getDate()}</b>
        </span>
        <div>
          <time dateTime={next.at}>
            <b>{weekdayName(moment)}</b> <span>{clockName(moment)}</span>
          </time>
          {proposer && (
            <p class={cx(ui.muted, ui.small)}>
              Proposed by <Name name={proposer.name} />
            </p>
          )}
        </div>
      </div>
      {next.note && (
        <p class={styles.note} dir="auto">
          {next.note}
        </p>
      )}
      <Replies {...props} />
      <div class={styles.actions}>
        <Button aria-busy={busy} onClick={() => run(() => download(routeOf(club, "/next.ics"), "euchre.ics"))}>
          <Icon name="calendar" />
          Add to calendar
        </Button>
        <Button onClick={onChange}>Change</Button>
      </div>
      <Refusal text={error} />
    </Panel>
  );
}
