import { ApiError, api } from "./api";
import { preferences } from "./preferences";

/** Goes to the table that the server names, on this host: the guest's cookie belongs to it. */
export async function goToTable(path: string, body?: object): Promise<never> {
  const { code } = await api<{ code: string }>(path, body).catch((error: ApiError) => {
    // The name was typed on another screen.
    throw error.code === "bad_name"
      ? new ApiError(error.code, `${error.message} Change it under Settings, on the home page.`)
      : error;
  });
  location.assign(`/t/${code}`);
  return new Promise(() => {});
}

/** For a game that begins at once, with no lobby to ask in. */
export function playerName(): string {
  return preferences().name.trim() || "Player";
}

/** For a lobby, which asks for a name itself if there is none. */
export function knownName(): string | undefined {
  return preferences().name.trim() || undefined;
}
