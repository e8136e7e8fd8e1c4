import { useState } from "preact/hooks";
import { ApiError, api } from "../../kit/api";
import { Button } from "../../kit/Button";
import { Counter, Counters, wholeNumber } from "../../kit/Counter";
import { Fold, Pick, Switch } from "../../kit/fields";
import { Icon } from "../../kit/Icon";
import { Panel } from "../../kit/Panel";
import { Sheet } from "../../kit/Sheet";
import { cx, ui } from "../../kit/ui";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import { isolated, listed } from "../../kit/words";
import type { ClubResult } from "../../protocol";
import { type ClubProps, routeOf } from "../club";
import styles from "./AddGame.module.css";
import { type Lineup, SHAPES, sidesOf } from "./lineup";
import { Scoreboard } from "./Scoreboard";
import { WhoPlayed } from "./WhoPlayed";

type Draft = {
  id: string;
  teamSize: number;
  lineup: Lineup;
  scores: Record<number, string>;
  loners: Record<number, string>;
  lowWins: boolean;
};

/** Its id makes it safe to send twice. */
function newGame(like: Partial<Draft> = {}): Draft {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  return { teamSize: 2, lineup: [], lowWins: false, ...like, id, scores: {}, loners: {} };
}

/** A button, and the form behind it. What is half entered stays if the form is closed. */
export function AddGame({ club, again }: ClubProps) {
  const [isOpen, setOpen] = useState(false);
  const [draft, setDraft] = useState(newGame);
  const [saved, setSaved] = useState<ClubResult>();
  function next(lineup: Lineup) {
    setDraft(newGame({ ...draft, lineup }));
    setSaved(undefined);
  }
  function close() {
    setOpen(false);
    if (saved) next([]);
  }
  function onSaved(result: ClubResult) {
    setSaved(result);
    again();
  }
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Icon name="pencil" /> Add a real-card game
      </Button>
      {isOpen && (
        <Sheet title={saved ? "Game saved" : "Add a game"} onClose={close}>
          {saved ? (
            <>
              <Panel role="status">
                <Scoreboard result={saved} />
              </Panel>
              <div class={ui.pair}>
                <Button onClick={() => next(draft.lineup)}>Same players again</Button>
                <Button onClick={() => next([])}>Add another game</Button>
              </div>
              <Button kind="primary" big onClick={close}>
                Done
              </Button>
            </>
          ) : (
            <Form club={club} draft={draft} onChange={setDraft} onSaved={onSaved} />
          )}
        </Sheet>
      )}
    </>
  );
}

type FormProps = {
  club: ClubProps["club"];
  draft: Draft;
  onChange: (draft: Draft) => void;
  onSaved: (result: ClubResult) => void;
};

function Form({ club, draft, onChange, onSaved }: FormProps) {
  const { id, teamSize, scores, loners, lowWins } = draft;
  // Someone who has since left the club has no name to tap, and so could not be taken out.
  const isOffered = (player: number) => player < 0 || club.members.some((each) => each.id === player);
  const lineup = draft.lineup.map((player) => (player !== null && isOffered(player) ? player : null));
  const { run, busy, error, clear } = useTask();
  const sides = sidesOf(lineup, teamSize);
  const members = lineup.filter((player) => player !== null && player > 0) as number[];
  const nameOf = (player: number) => isolated(club.members.find((each) => each.id === player)?.name ?? "Guest");
  const namesOf = (side: Lineup, place: number) =>
    listed(side.flatMap((player) => (player === null ? [] : [nameOf(player)]))) ||
    `${teamSize > 1 ? "Team" : "Player"} ${place + 1}`;
  const lonersInAll = members.reduce((sum, member) => sum + (Number(loners[member]) || 0), 0);

  function change(fields: Partial<Draft>) {
    clear();
    onChange({ ...draft, ...fields });
  }
  async function save() {
    // Without teams, a name that was taken out leaves a gap, which is nobody.
    const played = [...sides.entries()].filter(([, side]) => teamSize > 1 || side[0] !== null);
    if (played.length < 2 || played.some(([, side]) => side.includes(null))) {
      const needed = teamSize > 1 ? `all ${2 * teamSize} players` : "at least two players";
      throw new ApiError("bad_result", `Tap ${needed}. Guest is for anyone who is not in the club.`);
    }
    const result = await api<ClubResult>(routeOf(club, "/results"), {
      id,
      sides: played.map(([, side]) => side.map((player) => (members.includes(player ?? 0) ? player : null))),
      scores: played.map(([place]) => wholeNumber(scores[place] ?? "")),
      loners: Object.fromEntries(members.map((member) => [member, wholeNumber(loners[member] || "0")])),
      low_wins: teamSize === 1 && lowWins,
    });
    onSaved(result);
  }
  function submit(event: Event) {
    event.preventDefault();
    run(save);
  }
  const reshape = (size: number) =>
    change({ teamSize: size, lineup: lineup.filter(Boolean).slice(0, size > 1 ? 2 * size : undefined), scores: {} });
  return (
    <form class={cx(ui.stack, styles.form)} onSubmit={submit}>
      <Pick label="Teams" choices={SHAPES} value={teamSize} onChange={reshape} />
      <WhoPlayed club={club} lineup={lineup} teamSize={teamSize} onChange={(lineup) => change({ lineup })} />
      <Counters>
        {sides.map((side, place) => (
          <Counter
            key={place}
            what={`point for ${namesOf(side, place)}`}
            least={-999}
            placeholder="?"
            value={scores[place] ?? ""}
            onChange={(text) => change({ scores: { ...scores, [place]: text } })}
          >
            <b style={{ color: `var(--side-${place % 6})` }}>{namesOf(side, place)}</b>
          </Counter>
        ))}
      </Counters>
      {teamSize === 1 && (
        <Switch label="Lowest score wins" value={lowWins} onChange={(lowWins) => change({ lowWins })} />
      )}
      <Fold title="Loners" note={String(lonersInAll || "None")}>
        <p class={ui.small}>{members.length ? "Who went alone and took every trick?" : "First tap who played."}</p>
        <Counters>
          {members.map((member) => (
            <Counter
              key={member}
              what={`loner for ${nameOf(member)}`}
              value={loners[member] ?? "0"}
              onChange={(text) => change({ loners: { ...loners, [member]: text } })}
            >
              {nameOf(member)}
            </Counter>
          ))}
        </Counters>
      </Fold>
      <Refusal text={error} />
      <Button kind="primary" big type="submit" aria-busy={busy}>
        Save the game
      </Button>
    </form>
  );
}
