import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { Switch } from "../../kit/fields";
import { Icon } from "../../kit/Icon";
import { Page } from "../../kit/Page";
import type { PageProps } from "../../kit/route";
import { ui } from "../../kit/ui";
import type { Party } from "../../protocol";
import { Offline } from "../Offline";
import { InRoom, useRoom } from "../room";
import styles from "./print.module.css";
import { ByName, Poster, Results, Seating, Slips } from "./sheets";

/** With fewer tables than this, a name is quickly found among them. */
const MANY_TABLES = 7;

/** What there is to print now, and whether it is wanted unless the host says otherwise. */
function sheetsOf({ status, settings, tables, standings, round_over }: Party) {
  const inPlay = status === "playing" && !round_over;
  return [
    { label: "Seating", Sheet: Seating, offered: inPlay, usual: true },
    { label: "Seating by name", Sheet: ByName, offered: inPlay, usual: tables.length >= MANY_TABLES },
    { label: "Score slips", Sheet: Slips, offered: inPlay && settings.cards === "real", usual: true },
    { label: "Standings", Sheet: Results, offered: standings.some(({ played }) => played), usual: !inPlay },
    { label: "QR code for the door", Sheet: Poster, offered: status !== "finished", usual: status === "lobby" },
  ].filter(({ offered }) => offered);
}

export default function PrintPage({ params: [code = ""] }: PageProps) {
  return (
    <InRoom code={code} screen>
      <Printout />
    </InRoom>
  );
}

function Printout() {
  const { party } = useRoom();
  const [chosen, choose] = useState<Record<string, boolean>>({});
  const sheets = sheetsOf(party).map((sheet) => ({ ...sheet, wanted: chosen[sheet.label] ?? sheet.usual }));
  const wanted = sheets.filter((sheet) => sheet.wanted);
  return (
    <div class={styles.printout}>
      <Page title="Print" wide back={{ href: `/p/${party.code}`, label: "Back to the party" }}>
        <div class={styles.choices}>
          <Offline />
          {sheets.map(({ label, wanted }) => (
            <Switch
              key={label}
              label={label}
              value={wanted}
              onChange={(value) => choose({ ...chosen, [label]: value })}
            />
          ))}
          <Button kind="primary" big disabled={!wanted.length} onClick={() => print()}>
            <Icon name="print" />
            Print
          </Button>
          {party.status !== "finished" && (party.round_over || !party.round) && (
            <p class={ui.muted}>A round’s seating can be printed once you have started it.</p>
          )}
        </div>
        <div class={styles.sheets}>
          {wanted.map(({ label, Sheet }) => (
            <section key={label} aria-label={label} data-part="sheet">
              <Sheet />
            </section>
          ))}
        </div>
      </Page>
    </div>
  );
}
