import { useEffect } from "preact/hooks";
import { useMe } from "../../kit/me";
import { useHere } from "../context";

/** Brings a face that was chosen elsewhere to this table. Only once, so that two tabs never take turns at it. */
export function useOwnFace(): void {
  const { table, send } = useHere();
  const { name, face } = useMe();
  // A seat under another name has been moved to a borrowed device, and keeps its own face.
  const seat = table.mine.find((each) => !table.seats[each]?.companion && table.seats[each]?.name === name);
  useEffect(() => {
    if (seat !== undefined && face && table.seats[seat]?.face !== face) {
      send({ type: "set_face", seat, face }).catch(() => {});
    }
  }, [seat !== undefined, face]);
}
