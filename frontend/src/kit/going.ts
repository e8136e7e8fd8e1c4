import { api } from "./api";
import { me, meSaved } from "./me";
import { preferences } from "./preferences";

/** Whoever starts a game without giving a name. */
const NAMELESS = "Player";

/** On a new table's address, it has the page cut and start as soon as it has seen the seal. */
export const PLAY_NOW = "#play";

/** Goes to the table, party or club that the server names, on this host, whose cookie this is. A name brings its face. */
export async function goToTable(path: string, body?: object, hash = ""): Promise<never> {
  await meSaved();
  const { code, url } = await api<{ code: string; url?: string }>(
    path,
    body && "name" in body ? { face: me().face, ...body } : body,
  );
  location.assign(`/${/\/([pc])\/\w+$/.exec(url ?? "")?.[1] ?? "t"}/${code}${hash}`);
  return new Promise(() => {});
}

/** Goes to a new table of Euchre, as this person likes it. */
export function newTable(name: string | undefined, hash = ""): Promise<never> {
  const { level, target, pace, hints } = preferences();
  return goToTable("/api/tables", { options: { target }, bots: level, pace, hints, name }, hash);
}

export function playNow(name = playerName()): Promise<never> {
  return newTable(name, PLAY_NOW);
}

/** For a game that begins at once, with no lobby to ask in. */
export function playerName(): string {
  return me().name || NAMELESS;
}

/** For a lobby, which asks for a name itself if there is none. */
export function knownName(): string | undefined {
  return playerName() === NAMELESS ? undefined : me().name;
}
