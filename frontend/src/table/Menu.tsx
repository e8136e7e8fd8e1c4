import type { ComponentChildren } from "preact";
import { Button } from "../kit/Button";
import { prefer } from "../kit/preferences";
import type { Pace } from "../kit/protocol";
import { capital } from "../kit/words";
import { useHere } from "./context";

const PACES: Pace[] = ["slow", "normal", "fast"];

export function Menu({ children }: { children: ComponentChildren }) {
  const { table, tell, open } = useHere();
  const { goal, house_rules, pace } = table.settings;
  const seated = table.mine.length > 0;
  const setPace = (chosen: Pace) => {
    prefer({ pace: chosen });
    tell({ type: "settings", pace: chosen });
  };
  return (
    <>
      <p class="muted">{[goal, house_rules].filter(Boolean).join(" · ")}</p>
      <div class="table-choices">
        <Button onClick={() => open("rules")}>How to play</Button>
        {table.view && <Button onClick={() => open("scores")}>Score sheet</Button>}
        {table.view && !table.daily && <Button onClick={() => open("players")}>Players and seats</Button>}
        {!table.daily && <Button onClick={() => open("invite")}>Invite</Button>}
        {seated && !table.daily && <Button onClick={() => open("private-link")}>Move to another device</Button>}
        <a class="button plain" href="/">
          Home
        </a>
      </div>
      {seated && (
        <fieldset class="table-options">
          <legend>Pace of the bots</legend>
          {PACES.map((each) => (
            <Button key={each} aria-pressed={each === pace} onClick={() => setPace(each)}>
              {capital(each)}
            </Button>
          ))}
        </fieldset>
      )}
      {children}
    </>
  );
}
