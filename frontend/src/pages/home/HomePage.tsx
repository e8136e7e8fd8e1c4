import { useState } from "preact/hooks";
import { YourClubs } from "../../club/YourClubs";
import { Button, ButtonLink } from "../../kit/Button";
import { Face } from "../../kit/Face";
import { knownName } from "../../kit/going";
import { Icon } from "../../kit/Icon";
import { lazy } from "../../kit/lazy";
import { useMe } from "../../kit/me";
import { Page } from "../../kit/Page";
import { Sheet } from "../../kit/Sheet";
import { useReply } from "../../kit/useReply";
import { YourParties } from "../../party/YourParties";
import type { ListedClub, ListedParty, ListedTable } from "../../protocol";
import { RecoveryOffer } from "../you/RecoveryOffer";
import { Beginnings } from "./Beginnings";
import { CodeForm } from "./CodeForm";
import styles from "./HomePage.module.css";
import { Places } from "./Places";
import { LiveTable, YourTables } from "./YourTables";

const Preferences = lazy(() => import("../settings/Preferences"));

export default function HomePage() {
  const tables = useReply<ListedTable[]>("/api/tables", { live: true });
  const parties = useReply<ListedParty[]>("/api/parties", { live: true });
  const clubs = useReply<ListedClub[]>("/api/clubs", { live: true });
  const [hidden, setHidden] = useState<ListedTable[]>([]);
  const [settings, setSettings] = useState(false);
  const playing = tables.reply?.filter(
    ({ code, status }) => status === "playing" && !hidden.some((table) => table.code === code),
  );
  const live = playing?.find((table) => table.your_turn) ?? playing?.[0];
  return (
    <Page title="Kitchen Table Euchre" wide back={null} aside={<You onClick={() => setSettings(true)} />}>
      <div class={styles.home}>
        <div class={styles.column}>
          {/* One or the other, in room kept for it, so that Play now never moves. */}
          <div class={styles.lead}>
            {live ? (
              <LiveTable table={live} />
            ) : (
              <p>
                <b>Euchre with the people you know.</b> <span>One link. No account, no app.</span>
              </p>
            )}
          </div>
          <Beginnings />
        </div>
        {[tables, parties, clubs].every(({ reply, error }) => reply || error) && (
          <div class={styles.column}>
            <RecoveryOffer />
            <YourClubs clubs={clubs.reply} />
            <YourParties parties={parties.reply} />
            <YourTables tables={tables} hidden={hidden} setHidden={setHidden} />
            <Places />
            <CodeForm />
            <nav class={styles.more} aria-label="More">
              <ButtonLink kind="link" href="/me">
                My devices
              </ButtonLink>
              <ButtonLink kind="link" href="/fair">
                Fair deals
              </ButtonLink>
              <ButtonLink kind="link" href="/replay">
                Open a record
              </ButtonLink>
            </nav>
          </div>
        )}
      </div>
      {settings && (
        <Sheet title="Settings" onClose={() => setSettings(false)}>
          <Preferences />
        </Sheet>
      )}
    </Page>
  );
}

function You({ onClick }: { onClick: () => void }) {
  const { face } = useMe();
  const name = knownName();
  return (
    <Button
      kind="quiet"
      class={styles.you}
      aria-label="Settings"
      onPointerEnter={Preferences.preload}
      onClick={onClick}
    >
      {(name || face) && <Face name={name ?? ""} face={face} />}
      <Icon name="settings" />
    </Button>
  );
}
