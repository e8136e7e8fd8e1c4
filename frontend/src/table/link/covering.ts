import type { ClientMessage, Ok } from "../../protocol";

type Send = (message: ClientMessage) => Promise<Ok>;

/**
 * Hot-seat. Returns a `send` that covers the hand at once, whether or not the server can be reached.
 * Only a later `reveal` lifts the cover: the answer to `hide` comes while the newest table still has the hand in it.
 */
export function withCovering(send: Send, setCovered: (covered: boolean) => void): Send {
  let latest: ClientMessage | undefined;

  const covering: Send = (message) => {
    const answer = send(message);
    if (message.type === "hide" || message.type === "reveal") latest = message;
    if (message.type === "hide") setCovered(true);
    if (message.type === "reveal") {
      answer.then(
        () => latest === message && setCovered(false),
        () => {},
      );
    }
    return answer;
  };

  // Also before the hand has come, since it would be drawn for whoever unlocks the screen.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && latest?.type === "reveal") covering({ type: "hide" }).catch(() => {});
  });
  return covering;
}
