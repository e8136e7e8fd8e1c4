import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useMemo } from "preact/hooks";
import { wakeSound } from "../kit/sounds";
import { useReply } from "../kit/useReply";
import type { Ok, Party, PartyClientMessage, PartyInvite, PartyPlayer, TableProgress } from "../protocol";
import { shortNames } from "../table/game/shortNames";
import { Finding } from "../table/link/Finding";
import { useParty } from "./useParty";

/** Whoever has a seat. `short` fits a small space, and is nobody else's. */
export type Sitter = PartyPlayer & { short: string; bot?: boolean };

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

const BOT: Sitter = { id: 0, name: "Bot", short: "Bot", bot: true };
const RoomContext = createContext<Room>(null as never);

export function useRoom(): Room {
  return useContext(RoomContext);
}

/** Draws its children once the party has answered. */
export function InRoom({ code, screen, children }: { code: string; screen?: boolean; children: ComponentChildren }) {
  const { party, progress, refused, ...link } = useParty(code, { screen });
  const names = party?.players.map(({ name }) => name) ?? [];
  const shorts = useMemo(() => shortNames(names), [names.join("\n")]);
  useEffect(() => {
    addEventListener("click", wakeSound);
    return () => removeEventListener("click", wakeSound);
  }, []);
  if (!party || refused) return <Finding what="party" trouble={link.trouble} refused={refused} />;

  const sitters = new Map(party.players.map((each, place) => [each.id, { ...each, short: shorts[place] ?? "" }]));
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
