import { useState } from "preact/hooks";
import { Button } from "../kit/Button";
import { Icon } from "../kit/Icon";
import { LinkRow, List } from "../kit/LinkRow";
import { Page } from "../kit/Page";
import type { PageProps } from "../kit/route";
import { Sheet } from "../kit/Sheet";
import { Refusal, Waiting } from "../kit/Waiting";
import { Switches } from "../notifications/Switches";
import { RecoveryOffer } from "../pages/you/RecoveryOffer";
import styles from "./ClubPage.module.css";
import type { ClubProps } from "./club";
import { DailyAmongUs } from "./DailyAmongUs";
import { Door } from "./door/Door";
import { ClubSettings } from "./keeping/ClubSettings";
import { Knocks } from "./keeping/Knocks";
import { ClubInvite, InviteFirst } from "./members/ClubInvite";
import { Members } from "./members/Members";
import { PlayingNow } from "./now/PlayingNow";
import { NextGameSection } from "./plans/NextGameSection";
import { Section } from "./Section";
import { Summary } from "./standings/Summary";
import { useDoor } from "./useDoor";

const OFFLINE = "The server is out of reach, so this may be out of date. Still trying…";

export default function ClubPage({ params: [code = ""] }: PageProps) {
  const { door, club, offline } = useDoor(code);
  if (club) return <Inside club={club} again={door.again} offline={offline} />;
  return (
    <Page title={door.reply?.name ?? "Club"}>
      {door.reply ? <Door door={door.reply} again={door.again} /> : <Waiting on={door} />}
    </Page>
  );
}

function Inside({ offline, ...props }: ClubProps & { offline: boolean }) {
  const { club } = props;
  const [sheet, open] = useState<"invite" | "settings">();
  const close = () => open(undefined);
  const alone = club.members.filter(({ phone }) => phone).length === 1;
  const settings = (
    <Button kind="quiet" aria-label="Club settings" onClick={() => open("settings")}>
      <Icon name="settings" />
    </Button>
  );
  return (
    <Page title={club.name} wide aside={settings}>
      <Refusal text={offline ? OFFLINE : ""} />
      <div class={styles.columns}>
        <div class={styles.column}>
          <Knocks {...props} />
          {alone && <InviteFirst club={club} />}
          <PlayingNow {...props} />
          <NextGameSection {...props} />
          <DailyAmongUs club={club} />
          <RecoveryOffer />
        </div>
        <div class={styles.column}>
          <Summary {...props} />
          <Members {...props} onInvite={() => open("invite")} />
          <List>
            <LinkRow
              icon="settings"
              title={club.keeper ? "House rules and settings" : "House rules"}
              detail={club.house_rules_in_words}
              onClick={() => open("settings")}
            />
          </List>
          <Section title="Notifications">
            <Switches club={club.code} />
          </Section>
        </div>
      </div>
      {sheet === "invite" && (
        <Sheet title="Invite to the club" onClose={close}>
          <ClubInvite club={club} qr="open" />
        </Sheet>
      )}
      {sheet === "settings" && <ClubSettings {...props} onClose={close} />}
    </Page>
  );
}
