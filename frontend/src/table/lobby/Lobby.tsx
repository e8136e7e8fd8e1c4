import "./lobby.css";
import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { prefer, preferences } from "../../kit/preferences";
import { capital, counted } from "../../kit/words";
import { useHere, useSubmit } from "../context";
import { NameField, Refusal } from "../NameForm";
import { Tally } from "../scores/Tally";
import { TopBar } from "../TopBar";
import { Invite } from "./Invite";
import { SeatRing } from "./SeatRing";
import { SeatSheet } from "./SeatSheet";

export function Lobby() {
  const { table, open } = useHere();
  const { game_name, goal, house_rules, bots, pace, hints } = table.settings;
  const seated = table.mine.length > 0;
  return (
    <div class="lobby">
      <TopBar>
        <h1>{game_name}</h1>
      </TopBar>
      <div class="table-columns">
        {seated ? <Seated /> : <Arriving />}
        <div class="stack">
          {!seated && <InvitePanel />}
          <section class="panel stack" aria-labelledby="goal">
            <h2 id="goal">{goal}</h2>
            {house_rules && <p>{house_rules}</p>}
            <p class="muted">
              {capital(bots)} bots · {capital(pace)} pace{hints && " · Hints on"}
            </p>
            <div class="table-options">
              {seated && <Button onClick={() => open("settings")}>Game and rules</Button>}
              <Button onClick={() => open("rules")}>How to play</Button>
            </div>
          </section>
          <Tally />
        </div>
      </div>
    </div>
  );
}

function InvitePanel() {
  return (
    <section class="panel stack" aria-labelledby="invite">
      <h2 id="invite">Invite your people</h2>
      <Invite />
    </section>
  );
}

function Arriving() {
  const { table } = useHere();
  const [name, setName] = useState(preferences().name);
  const [picked, pick] = useState<number>();
  const { submit, error, setError, busy } = useSubmit();
  const isOpen = (seat: number) => !table.seats[seat] || Boolean(table.seats[seat].bot);
  const full = !table.seats.some((_, seat) => isOpen(seat));

  async function sit(seat?: number) {
    pick(seat);
    if (!name.trim()) {
      setError("Type your name first.");
      document.querySelector<HTMLElement>(".lobby form input")?.focus();
    } else if (await submit({ type: "sit", name, seat })) prefer({ name: name.trim() });
  }
  const onSubmit = (event: Event) => {
    event.preventDefault();
    sit(picked !== undefined && isOpen(picked) ? picked : undefined);
  };

  return (
    <>
      {full ? (
        <p class="panel">Every seat is taken. Stay to watch, or ask a player to free one for you.</p>
      ) : (
        <form class="panel table-form" onSubmit={onSubmit}>
          <NameField label="Your name" {...{ name, setName }} />
          <Button kind="primary" type="submit" disabled={busy}>
            Sit down
          </Button>
          <Refusal text={error} />
        </form>
      )}
      <div class="lobby-seating">
        <SeatRing invitation="Sit here" picked={picked} canPick={(seat) => !busy && isOpen(seat)} onPick={sit} />
      </div>
    </>
  );
}

function Seated() {
  const { table, tell } = useHere();
  const [picked, pick] = useState<number>();
  const empty = table.seats.filter((seat) => !seat).length;
  const spare = table.seats.findIndex((seat) => (empty ? !seat : seat?.bot));
  return (
    <>
      <InvitePanel />{" "}
      <div class="stack lobby-seating">
        <SeatRing invitation="Empty" canPick={() => true} onPick={pick} />
        <p class="muted small lobby-help">Tap a seat to move, rename or fill it.</p>
        <Button kind="primary" class="lobby-start" onClick={() => tell({ type: "start" })}>
          {empty ? `Start with ${counted(empty, "bot")}` : "Start the game"}
        </Button>
        {spare >= 0 && <Button onClick={() => pick(spare)}>Add a player on this device</Button>}
        {picked !== undefined && picked < table.seats.length && (
          <SeatSheet seat={picked} onClose={() => pick(undefined)} />
        )}
      </div>
    </>
  );
}
