import { request } from "./api";

/** Gives the player a file: one at an address of ours, or one that the page made. Run it with `useTask`. */
export async function download(source: string | Blob, name: string): Promise<void> {
  const blob = typeof source === "string" ? await request(source, undefined, (reply) => reply.blob()) : source;
  const files = [new File([blob], name, { type: blob.type })];
  // The iPhone's home-screen app has no Back button, so a file must never take the page's place.
  const homeScreen = "standalone" in navigator && navigator.standalone;
  if (homeScreen && navigator.canShare?.({ files })) {
    const closed = (error: Error) => error.name === "AbortError";
    if (await navigator.share({ files }).then(() => true, closed)) return;
  }
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name, target: homeScreen ? "_blank" : "" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
