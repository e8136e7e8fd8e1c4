import { changeMe, rename } from "../../kit/me";
import { useHere } from "../context";
import { type Player, PlayerForm } from "./PlayerForm";

export function Rename({ seat }: { seat: number }) {
  const { table, send, open } = useHere();
  const sitter = table.seats[seat];
  if (!sitter) return null;
  const save = async ({ name, face }: Player) => {
    if (name !== sitter.name) await send({ type: "rename", seat, name });
    if (face && face !== sitter.face) await send({ type: "set_face", seat, face });
    open(null);
    if (sitter.companion) return;
    // The server has remembered both. This page's own copy must follow.
    if (face) changeMe({ face });
    rename(name).catch(() => {});
  };
  const initial = { name: sitter.name, face: sitter.face };
  return <PlayerForm label="Name" action="Save" initial={initial} picking onSubmit={save} />;
}
