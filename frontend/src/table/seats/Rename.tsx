import { prefer } from "../../kit/preferences";
import { useHere } from "../context";
import { NameForm } from "../NameForm";

export function Rename({ seat, onDone }: { seat: number; onDone(): void }) {
  const { table } = useHere();
  const renamed = (name: string) => {
    if (table.mine.length === 1) prefer({ name });
    onDone();
  };
  const initial = table.seats[seat]?.name;
  return (
    <NameForm label="Name" action="Rename" initial={initial} message={{ type: "rename", seat }} onDone={renamed} />
  );
}
