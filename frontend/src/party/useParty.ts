import { useState } from "preact/hooks";
import type { Party, PartyClientMessage, PartyProgress } from "../protocol";
import { Connection } from "../table/link/connection";

type Live = {
  party?: Party;
  progress?: PartyProgress;
  /** When the timer runs out, by this device's own clock, which may be wrong. */
  bellAt: number | null;
  online: boolean;
  trouble: string;
  refused: boolean;
};

/** Joins a party for the life of the page. */
export function useParty(code: string, { screen = false } = {}) {
  const [live, setLive] = useState<Live>({ bellAt: null, online: false, trouble: "", refused: false });
  const [{ send, sending }] = useState(() => {
    const change = (fields: Partial<Live>) => setLive((before) => ({ ...before, ...fields }));
    return new Connection<Party, PartyClientMessage>(`/ws/parties/${code}`, screen, {
      picture(party) {
        const bellAt = party.timer && Date.now() + party.timer.left * 1000;
        change({ party, bellAt, online: true, trouble: "" });
      },
      progress: (progress) => change({ progress }),
      dropped: (trouble) => change({ online: false, trouble }),
      refused: (trouble) => change({ online: false, trouble, refused: true }),
    });
  });
  return { ...live, send, sending };
}
