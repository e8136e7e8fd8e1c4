import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { wakeSound } from "../kit/sounds";
import { useReply } from "../kit/useReply";
import type { Ok, Party, PartyClientMessage, PartyInvite, PartyPlayer, TableProgress } from "../protocol";
import { Finding } from "../table/link/Finding";
import { useNewVersion } from "../table/link/useNewVersion";
import { useParty } from "./useParty";
import { tableToPlay } from "./words";

/** Whoever has a seat. */
export type Sitter = PartyPlayer & { bot?: boolean };

export type Room = {
  party: Party;
  bellAt: number | null;
  online: boolean;
  trouble: string;
  send(message: PartyClientMessage): Promise<Ok>;
  /** Null is a bot. */
  who(id: number | null | undefined): Sitter;
  /** Only hosts and boards are told. */
  progressAt(table: number): TableProgress | undefined;
};

const BOT: Sitter = { id: 0, name: "Bot", bot: true };
const RoomContext = createContext<Room>(null as never);

export function useRoom(): Room {
  return useContext(RoomContext);
}

/** Draws its children once the party has answered. */
export function InRoom({ code, screen, children }: { code: string; screen?: boolean; children: ComponentChildren }) {
  const { party, progress, refused, sending, ...link } = useParty(code, { screen });
  // A reload would leave full screen, and silence the bell until the next tap.
  const busy = () => !!(document.fullscreenElement || party?.timer || (party && tableToPlay(party)));
  useNewVersion({ version: party?.version, online: link.online, busy, sending });
  useEffect(() => {
    addEventListener("click", wakeSound);
    return () => removeEventListener("click", wakeSound);
  }, []);
  if (!party || refused) return <Finding what="party" trouble={link.trouble} refused={refused} />;

  const sitters = new Map(party.players.map((each) => [each.id, each]));
  const tables = progress?.round === party.round ? progress.tables : [];
  const room: Room = {
    ...link,
    party,
    who: (id) => sitters.get(id ?? 0) ?? BOT,
    progressAt: (table) => tables.find(({ number }) => number === table),
  };
  return <RoomContext.Provider value={room}>{children}</RoomContext.Provider>;
}

/** The server names the link, since this page's own address may be one that no other device can reach. */
export function useInvite(): PartyInvite | undefined {
  const { party, online } = useRoom();
  return useReply<PartyInvite>(`/api/parties/${party.code}`, { version: online }).reply;
}
