import type { ClientMessage, Ok, Table } from "../protocol";
import { Cutter } from "./Cutter";
import type { Witness } from "./Witness";

/** Cuts for a page and notes its deals. The hashing is fetched only for a player or a game, and tables wait their turn. */
export function watchDeals(send: (message: ClientMessage) => Promise<Ok>) {
  const cutter = new Cutter(send);
  let witness: Promise<Witness | undefined> | undefined;
  return (table: Table, fresh: boolean, mayWait: boolean): void => {
    cutter.follow(table, fresh, mayWait);
    if (table.seal && (table.view || table.mine.length))
      witness ??= import("./Witness").then(
        ({ Witness }) => new Witness(table.code),
        () => undefined,
      );
    witness?.then((each) => each?.follow(table));
  };
}
