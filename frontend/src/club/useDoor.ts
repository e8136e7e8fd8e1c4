import { useEffect, useState } from "preact/hooks";
import { type ApiError, api } from "../kit/api";
import { useReply } from "../kit/useReply";
import type { ClubDoor, ClubNow } from "../protocol";
import { routeOf } from "./club";

const GLANCE_MS = 3000;
/** The whole club costs the server more, so it is fetched once in this many glances. */
const GLANCES_A_LOOK = 10;

/** The club as far as this person may see it, kept fresh while the page is in view. */
export function useDoor(code: string) {
  const door = useReply<ClubDoor>(routeOf({ code }, "/door"), { live: true });
  const { reply, again } = door;
  const [glance, setGlance] = useState<{ at: ClubDoor; now: ClubNow }>();
  const [offline, setOffline] = useState(false);

  useEffect(() => {
    if (!reply?.inside && reply?.place !== "waiting") return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let glances = 0;
    async function look(at: ClubDoor) {
      if (!at.inside) return again();
      try {
        const now = await api<ClubNow>(routeOf(at, "/now"));
        setOffline(false);
        if (timer) setGlance({ at, now });
        if (++glances >= GLANCES_A_LOOK || now.news !== at.inside.news) again();
      } catch (error) {
        const { code, mayPass } = error as ApiError;
        setOffline(mayPass);
        if (code === "unknown_club") location.reload();
        else if (!mayPass) again();
      }
    }
    const wait = () => {
      timer = setTimeout(async () => {
        if (!document.hidden) await look(reply);
        if (timer) wait();
      }, GLANCE_MS);
    };
    wait();
    return () => {
      clearTimeout(timer);
      timer = undefined;
    };
  }, [reply]);

  const club = reply?.inside && { ...reply.inside, ...(glance?.at === reply && glance.now) };
  return { door, club, offline };
}
