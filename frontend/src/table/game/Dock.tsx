import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../kit/Button";
import { ui } from "../../kit/ui";
import { capital, withNames } from "../../kit/words";
import { useHere } from "../context";
import { offerFocus } from "../device";
import type { Scene } from "../pacing/scenes";
import { StandIn } from "../seats/StandIn";
import { isShared } from "../seats/standing";
import { Bids } from "./Bids";
import { useCast } from "./cast";
import styles from "./Dock.module.css";
import { Hand } from "./Hand";
import { CLAIM, type Move } from "./useMove";

type Props = {
  scene: Scene;
  bottom: number;
  /** The player on this device whose turn it is. */
  due: number | undefined;
  move: Move;
  buttons?: ComponentChildren;
};

/** Under the player's thumbs: what is being asked, the ways to answer, and the hand. */
export function Dock({ scene, bottom, due, move, buttons }: Props) {
  const { table, tell, screen } = useHere();
  const { shorts } = useCast();
  const { view } = scene;
  const { choices, ready, remark } = move;
  const dock = useRef<HTMLElement>(null);
  const asked = choices.length > 0;
  useEffect(() => {
    if (asked) offerFocus(dock.current, "[data-part=bids] button:enabled, [data-playable]");
  }, [asked, view.seq]);

  const seated = table.mine.length > 0;
  const steppedOut = table.mine.find((seat) => table.seats[seat]?.stand_in);
  const bids = choices.filter((choice) => choice.kind !== "card");
  const lifted = ready?.kind === "card" ? ready : undefined;
  // A hint opens with the action.
  const advice = move.hinted ? remark.slice(0, remark.indexOf(".") + 1) : "";
  return (
    <section class={styles.dock} aria-label="Hand and moves" data-seated={seated || undefined} ref={dock}>
      <div class={styles.ask}>
        <div class={styles.line}>
          <p class={remark ? styles.remark : ui.unseen} data-part="remark" data-surface="paper" role="status">
            {advice && <b>{advice}</b>}
            {remark.slice(advice.length)}
          </p>
          {buttons || (!remark && !lifted && <Prompt scene={scene} due={due} move={move} />)}
          {lifted && (
            <Button kind="primary" class={styles.play} data-part="play" onClick={() => move.choose(lifted)}>
              {remark ? capital(lifted.verb) : withNames(lifted.label, shorts)}
            </Button>
          )}
          {asked && view.can_claim && !lifted && (
            <Button kind="primary" onClick={() => move.choose(CLAIM)}>
              {CLAIM.label}
            </Button>
          )}
          {isShared(table) && view.seat !== null && !move.hinted && (
            <Button onClick={() => tell({ type: "hide" })}>Hide cards</Button>
          )}
          {steppedOut !== undefined && !asked && (
            <Button onClick={() => tell({ type: "take_over", seat: steppedOut })}>
              {isShared(table) ? `Take over for ${shorts[steppedOut]}` : "Take over from the bot"}
            </Button>
          )}
          {view.turn !== null && !table.mine.includes(view.turn) && <StandIn seat={view.turn} />}
        </div>
        {bids.length > 0 && <Bids key={`${view.seq}/${move.hinted}`} bids={bids} move={move} />}
      </div>
      {seated ? <Hand scene={scene} seat={bottom} move={move} /> : !screen && <Watching />}
    </section>
  );
}

function Prompt({ scene: { view, winner, beat }, due, move }: Pick<Props, "scene" | "due" | "move">) {
  const { online } = useHere();
  const { shorts, you } = useCast();
  const [lead, words] = (() => {
    const sending = move.unanswered;
    if (sending) return ["", online ? `Sending ${sending}…` : `${capital(sending)} is not confirmed yet.`];
    if (move.chosen) return ["", ""];
    if (due !== undefined && due !== view.seat)
      return [`{${due}} is next.`, view.seat === null ? "Pass the device." : "Hide your cards."];
    if (move.automatic) return ["", move.automatic.kind === "card" ? "Playing your last card…" : view.prompt];
    if (view.choices.length) return [you === undefined ? `{${view.turn}}:` : "Your turn.", view.prompt];
    if (winner !== undefined) return ["", winner === you ? "You take the trick" : `{${winner}} takes the trick`];
    return ["", beat === "clear" || beat === "deal" ? "Dealing…" : capital(view.waiting)];
  })();
  return (
    <p class={styles.prompt} data-part="prompt" data-sending={move.unanswered && ""}>
      {lead && <b>{withNames(lead, shorts)} </b>}
      {withNames(words ?? "", shorts)}
    </p>
  );
}

function Watching() {
  const { table, open } = useHere();
  const { shorts } = useCast();
  return (
    <div class={styles.line} data-watching>
      <p>
        {table.joining === null ? "You are watching." : `You take over from ${shorts[table.joining]} at the next hand.`}
      </p>
      {table.joining === null && (table.kind.can.includes("sit") || table.kind.key === "party") && (
        <Button onClick={() => open("players")}>Ask for a seat</Button>
      )}
    </div>
  );
}
