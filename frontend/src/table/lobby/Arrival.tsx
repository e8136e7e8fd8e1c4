import { useRef, useState } from "preact/hooks";
import { ApiError } from "../../kit/api";
import { Button } from "../../kit/Button";
import { knownName } from "../../kit/going";
import { rename, useMe } from "../../kit/me";
import { ui } from "../../kit/ui";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import { listed } from "../../kit/words";
import { useHere } from "../context";
import { NameField } from "../seats/NameField";
import { NewTable } from "../seats/NewTable";
import { namesakeOf, peopleAt } from "../seats/standing";
import styles from "./Lobby.module.css";

/** The invite: one name and one tap. The form and the ring of seats are two ways to the same end. */
export function useArrival() {
  const { table, shorts, send, open } = useHere();
  const { face } = useMe();
  const [name, setName] = useState(knownName() ?? "");
  const [picked, setPicked] = useState<number>();
  const { run, error, busy, clear } = useTask();
  const fields = useRef<HTMLFormElement>(null);
  const people = peopleAt(table);

  function sit(seat?: number) {
    // Someone who comes back in another browser must find their own seat, and not sit down beside it.
    const namesake = namesakeOf(table, name);
    const sitting = { type: "sit", name: name.trim(), seat, face } as const;
    if (namesake !== undefined) return open("claim", { seat: namesake, instead: sitting });
    setPicked(seat);
    if (!name.trim()) fields.current?.querySelector("input")?.focus();
    run(async () => {
      if (!name.trim()) throw new ApiError("bad_name", "Type your name first.");
      await send(sitting);
      // The server has remembered it. This page's own copy must follow.
      if (name.trim() !== knownName()) rename(name).catch(() => {});
    });
  }
  const pick = (seat: number) => (people.includes(seat) ? open("claim", { seat }) : sit(seat));
  const stillFree =
    picked !== undefined && picked < table.seats.length && !people.includes(picked) ? picked : undefined;

  function submit(event: Event) {
    event.preventDefault();
    sit(stillFree);
  }
  const present = people.filter((seat) => table.seats[seat]?.away_for === null);
  const company = listed(present.map((seat) => shorts[seat] ?? ""));
  const nobody = people.length ? "Nobody else is here just now." : "You are the first one here.";
  const form =
    people.length === table.seats.length ? (
      <section class={ui.stack}>
        <div class={styles.welcome}>
          <h2>Every seat is taken</h2>
          <p class={ui.muted}>If one of them is yours, tap it. Or stay here to watch.</p>
        </div>
        <NewTable />
      </section>
    ) : (
      <form class={ui.stack} onSubmit={submit} ref={fields}>
        <div class={styles.welcome}>
          <h2>Pull up a chair</h2>
          <p class={ui.muted}>{company ? `${company} ${present.length > 1 ? "are" : "is"} at the table.` : nobody}</p>
        </div>
        <NameField
          label="Your name"
          name={name}
          face={face}
          onName={(typed) => {
            setName(typed);
            clear();
          }}
          onFace={() => open("face", { name })}
        />
        <Refusal text={error} />
        <Button kind="primary" big type="submit" aria-busy={busy}>
          Sit down
        </Button>
      </form>
    );
  return { form, picked: stillFree, pick };
}
