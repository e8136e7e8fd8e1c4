import { Card, CardBack } from "../../kit/Card";
import { Face, FacePicker } from "../../kit/Face";
import { Fold, Pick, Select, Switch, TextField } from "../../kit/fields";
import { LinkRow, List } from "../../kit/LinkRow";
import { changeMe, useMe } from "../../kit/me";
import { BACKS, FELTS, prefer, preferTarget, usePreferences } from "../../kit/preferences";
import { ui } from "../../kit/ui";
import { useReply } from "../../kit/useReply";
import { Refusal } from "../../kit/Waiting";
import type { GameEntry } from "../../protocol";
import styles from "./Preferences.module.css";
import { LevelPick, named, PacePick } from "./pickers";
import { useTypedName } from "./useTypedName";

const SWITCHES = {
  fourColour: ["Four-color deck", "Green clubs and blue diamonds."],
  sixesAndFours: ["Score with sixes and fours", "In a game to 10, cards keep the score."],
  lastCard: ["Play my last card for me", "There is nothing to choose, so no tap is needed."],
  sound: ["Sound", "The cards, the big moments and your turn."],
  mute: ["Mute table talk", "Hides everyone’s chat and reactions."],
  hints: ["Hints", "Anyone at your new tables may ask what to play."],
} as const;

/** The person's settings. Each takes effect as it is changed. At a table, names and faces are changed by the seat. */
export default function Preferences({ atTable = false }: { atTable?: boolean }) {
  return (
    <div class={styles.groups}>
      {!atTable && <NameAndFace />}
      <section class={ui.stack}>
        <h3>In play</h3>
        <Setting name="sound" />
        <Setting name="lastCard" />
        <Setting name="mute" />
      </section>
      <Looks />
      {!atTable && <ForNewGames />}
    </div>
  );
}

function Setting({ name }: { name: keyof typeof SWITCHES }) {
  const [label, help] = SWITCHES[name];
  return <Switch label={label} help={help} value={usePreferences()[name]} onChange={(on) => prefer({ [name]: on })} />;
}

function NameAndFace() {
  const { face } = useMe();
  const { typed, type, save, refusal } = useTypedName();
  return (
    <section class={ui.stack}>
      <div class={styles.you}>
        <Face name={typed} face={face} />
        <TextField label="Your name" autocomplete="given-name" value={typed} onBlur={save} onChange={type} />
      </div>
      <Refusal text={refusal} />
      <Fold title="Choose a face">
        <FacePicker label="Your initial, or a face" name={typed} value={face} onChange={(face) => changeMe({ face })} />
      </Fold>
      <List>
        <LinkRow icon="phone" href="/me" title="My devices" detail="Link another, or get a recovery link" />
      </List>
    </section>
  );
}

function Looks() {
  const { felt, back } = usePreferences();
  return (
    <section class={ui.stack}>
      <h3>Your table and cards</h3>
      <div class={styles.sample} aria-hidden="true">
        <CardBack />
        {["AS", "AH", "AC", "AD"].map((card) => (
          <Card key={card} card={card} />
        ))}
      </div>
      <Pick
        label="Felt"
        choices={named(FELTS)}
        value={felt}
        onChange={(felt) => prefer({ felt })}
        draw={(felt) => <span class={styles.felt} data-felt={felt} />}
      />
      <Pick
        label="Card back"
        choices={named(BACKS)}
        value={back}
        onChange={(back) => prefer({ back })}
        draw={(back) => (
          <span class={styles.back} data-back={back}>
            <CardBack />
          </span>
        )}
      />
      <Setting name="fourColour" />
      <Setting name="sixesAndFours" />
    </section>
  );
}

function ForNewGames() {
  const { level, target, pace } = usePreferences();
  const targets = useReply<GameEntry[]>("/api/games").reply?.[0]?.options.find((option) => option.key === "target");
  return (
    <section class={ui.stack}>
      <h3>New tables</h3>
      <LevelPick value={level} onChange={(level) => prefer({ level })} />
      <PacePick value={pace} onChange={(pace) => prefer({ pace })} />
      <Select
        label="Play to"
        choices={targets?.choices ?? [{ value: target, label: `${target} points` }]}
        value={target}
        onChange={(points) => preferTarget(Number(points))}
      />
      <Setting name="hints" />
    </section>
  );
}
