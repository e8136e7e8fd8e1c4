import { Card } from "../../kit/Card";
import { Select, Switch } from "../../kit/fields";
import type { Game } from "../../kit/games";
import { prefer, usePreferences } from "../../kit/preferences";
import { useReply } from "../../kit/useReply";
import { LevelPick, PacePick } from "./pickers";

/** This browser's settings. Each takes effect as it is changed. */
export default function Preferences({ atTable = false }: { atTable?: boolean }) {
  const { sound, fourColour, mute } = usePreferences();
  return (
    <div class="stack">
      {!atTable && <ForNewGames />}
      <Switch label="Sound" help="A soft chime on your turn." value={sound} onChange={(sound) => prefer({ sound })} />
      <Switch
        label="Mute table talk"
        help="Hides chat and reactions."
        value={mute}
        onChange={(mute) => prefer({ mute })}
      />
      <Switch
        label="Four-colour deck"
        help="Green clubs and blue diamonds."
        value={fourColour}
        onChange={(fourColour) => prefer({ fourColour })}
      />
      <div class="part-cards">
        {["AS", "AH", "AC", "AD"].map((card) => (
          <Card key={card} card={card} />
        ))}
      </div>
    </div>
  );
}

function ForNewGames() {
  const { name, level, target, pace } = usePreferences();
  const targets = useReply<Game[]>("/api/games").reply?.[0]?.options.find((option) => option.key === "target");
  return (
    <>
      <label class="field">
        Your name
        <input value={name} autocomplete="nickname" onInput={(event) => prefer({ name: event.currentTarget.value })} />
      </label>
      <LevelPick value={level} onChange={(level) => prefer({ level })} />
      <Select
        label="Play to"
        choices={targets?.choices ?? [{ value: target, label: `${target} points` }]}
        value={target}
        onChange={(points) => prefer({ target: Number(points) })}
      />
      <PacePick value={pace} onChange={(pace) => prefer({ pace })} />
    </>
  );
}
