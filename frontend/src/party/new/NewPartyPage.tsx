import { useState } from "preact/hooks";
import { useClubChoice } from "../../club/useClubChoice";
import { ApiError, api } from "../../kit/api";
import { Button } from "../../kit/Button";
import { Fan } from "../../kit/Fan";
import { Fold, Pick, Select, Switch, TextField } from "../../kit/fields";
import { Page } from "../../kit/Page";
import { Mat } from "../../kit/Panel";
import { submitting } from "../../kit/submitting";
import { ui } from "../../kit/ui";
import { useReply } from "../../kit/useReply";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import { counted } from "../../kit/words";
import { conflictIn, optionsOf, type Picked, withPreset } from "../../pages/form/choices";
import { GameOptions } from "../../pages/form/GameOptions";
import { named, PacePick } from "../../pages/settings/pickers";
import type { GameEntry, PartyLink, PartySettings } from "../../protocol";
import { FORMATS } from "../words";
import { MinutesField, RoundsField, upTo } from "./fields";
import styles from "./NewPartyPage.module.css";

type Draft = Omit<PartySettings, "options" | "house_rules">;

const USUAL: Draft = {
  name: "",
  cards: "phones",
  format: "progressive",
  rounds: 8,
  hands: 8,
  bye_points: null,
  duplicate: false,
  pace: "normal",
  minutes: null,
};
const CARDS = [
  { value: "phones", label: "Phones" },
  { value: "real", label: "Real cards" },
] as const;
const ABOUT_CARDS = {
  phones: "Everyone plays on their own phone. Scores count themselves, and bots fill a short table.",
  real: "You bring the decks, and this seats the room and adds up. Guests need no phone.",
};
const HANDS = upTo(32).map((value) => ({ value, label: String(value) }));
const BYES = [
  { value: null, label: "Their own average" },
  ...[0, ...upTo(16)].map((value) => ({ value, label: counted(value, "point") })),
];

/** Euchre with only the house rules that this party can have. */
function euchreFor(games: GameEntry[] | undefined, duplicate: boolean): GameEntry | undefined {
  const game = games?.find(({ key }) => key === "euchre");
  const options = game?.options.filter(({ key, house_rule }) => house_rule && !(duplicate && key === "ace_no_face"));
  return game && options && { ...game, options, presets: [] };
}

export default function NewPartyPage() {
  const [draft, setDraft] = useState(USUAL);
  const [picked, setPicked] = useState<Picked>({});
  const { run, busy, error, clear } = useTask();
  const { name, cards, format, rounds, hands, minutes } = draft;
  const phones = cards === "phones";
  const duplicate = phones && draft.duplicate;
  const { reply: games } = useReply<GameEntry[]>("/api/games");
  const game = phones ? euchreFor(games, duplicate) : undefined;
  const club = useClubChoice();
  const options = game ? optionsOf(game, club.rules?.game === game.key ? club.rules.options : {}, picked) : {};
  const conflict = game && conflictIn(game, options);

  function change(fields: Partial<Draft>) {
    setDraft({ ...draft, ...fields });
    clear();
  }
  async function make(): Promise<never> {
    if (!name.trim()) throw new ApiError("bad_name", "Give the party a name first.");
    const bye_points = phones ? null : draft.bye_points;
    const { code } = await api<PartyLink>("/api/parties", {
      ...draft,
      duplicate,
      bye_points,
      options,
      club: club.code,
    });
    location.assign(`/p/${code}`);
    return new Promise(() => {});
  }
  return (
    <Page title="Host a party" back={club.back}>
      <Mat class={styles.mat}>
        <Fan cards="KC QH KS QD JC" />
        <p>Show one QR code. Everyone is told where to sit, even if they come late or leave early.</p>
      </Mat>
      <form class={styles.form} onSubmit={submitting(() => run(make))}>
        <TextField
          label="Name of the party"
          placeholder="Friday at the Legion"
          maxLength={240}
          autocomplete="off"
          value={name}
          onChange={(name) => change({ name })}
        />
        <Pick
          label="Play with"
          help={ABOUT_CARDS[cards]}
          choices={CARDS}
          value={cards}
          onChange={(cards) => change({ cards })}
        />
        {club.field}
        <Fold title="Rounds and partners" note={`${counted(rounds, "round")} of ${counted(hands, "hand")}`}>
          <Pick
            label="Format"
            help={FORMATS[format]}
            choices={named(["progressive", "ladder", "pairs"] as const)}
            value={format}
            onChange={(format) => change({ format })}
          />
          <div class={ui.pair}>
            <RoundsField least={1} value={rounds} onChange={(rounds) => change({ rounds })} />
            <Select label="Hands a round" choices={HANDS} value={hands} onChange={(hands) => change({ hands })} />
          </div>
          <MinutesField value={minutes ?? 0} onChange={(minutes) => change({ minutes: minutes || null })} />
          {phones ? (
            <>
              <Switch
                label="Duplicate"
                help="Every table gets the same cards. You score by doing better with them than the others in your seats."
                value={duplicate}
                onChange={(duplicate) => change({ duplicate })}
              />
              <PacePick value={draft.pace} onChange={(pace) => change({ pace })} />
            </>
          ) : (
            <Select
              label="Sitting out scores"
              choices={BYES}
              value={draft.bye_points}
              onChange={(bye_points) => change({ bye_points })}
            />
          )}
        </Fold>
        {game && (
          <div>
            <GameOptions
              {...{ game, options }}
              onChange={(changes) => setPicked({ ...picked, ...changes })}
              onPreset={(preset) => setPicked(withPreset(game, picked, preset))}
            />
          </div>
        )}
        <div class={styles.foot}>
          <Refusal text={conflict || error} />
          <Button kind="primary" big type="submit" disabled={!!conflict || !!club.awaited} aria-busy={busy}>
            Make the party
          </Button>
        </div>
      </form>
    </Page>
  );
}
