import { useEffect, useRef, useState } from "preact/hooks";
import { ClubRows } from "../club/ClubRows";
import { lazy } from "../kit/lazy";
import { Page } from "../kit/Page";
import type { PageProps } from "../kit/route";
import { AtopSheets } from "../kit/Sheet";
import { Refusal } from "../kit/Waiting";
import { Clock } from "./Clock";
import { Guest } from "./guest/Guest";
import { Offline } from "./Offline";
import { InRoom, useRoom } from "./room";
import { useSend } from "./Send";
import { tableToPlay } from "./words";

const Host = lazy(() => import("./host/Host"));

/** Long enough to read who your partner is. */
const SEATING_MS = 1000;

const NO_LONGER_HOST = "You are no longer a host: another host replaced the host’s link. Ask them for the new one.";

export default function PartyPage({ params: [code = ""] }: PageProps) {
  return (
    <InRoom code={code}>
      <AtParty />
    </InRoom>
  );
}

function AtParty() {
  const { party } = useRoom();
  const badLink = useHostsLink();
  const hosted = useRef(false);
  hosted.current ||= party.host;
  useGoToTable();
  return (
    <AtopSheets.Provider value={<Offline />}>
      <Page title={party.settings.name} wide={party.host} aside={<Clock />}>
        <Offline />
        <Refusal text={badLink} />
        <Refusal text={hosted.current && !party.host ? NO_LONGER_HOST : ""} />
        {party.host ? <Host /> : <Guest />}
        <ClubRows route={`/api/parties/${party.code}/club`} />
      </Page>
    </AtopSheets.Provider>
  );
}

/** Takes up a host's link, and clears its secret from the address bar. Returns any refusal. */
function useHostsLink(): string {
  const { send, error } = useSend();
  useEffect(() => {
    const look = () => {
      const token = /^#host=(.{1,200})/.exec(location.hash)?.[1];
      if (!token) return;
      history.replaceState(null, "", location.pathname);
      send({ type: "become_host", token });
    };
    look();
    addEventListener("hashchange", look);
    return () => removeEventListener("hashchange", look);
  }, []);
  return error;
}

/** A host, and anyone who came here from their table's menu, stays until there is a new table to go to. */
function useGoToTable(): void {
  const { party } = useRoom();
  const table = tableToPlay(party);
  const [steppedAwayFrom] = useState(party.host || location.hash === "#stay" ? table : undefined);
  useEffect(() => void (location.hash === "#stay" && history.replaceState(null, "", location.pathname)), []);
  useEffect(() => {
    if (!table || table === steppedAwayFrom) return;
    // Replaced, or Back would lead to a page that only leaves again.
    const timer = setTimeout(() => location.replace(`/t/${table}`), SEATING_MS);
    return () => clearTimeout(timer);
  }, [table]);
}
