import { useEffect, useRef } from "preact/hooks";
import { useHere } from "../table/context";
import { useTimer } from "./timer";
import { useParty } from "./useParty";
import { tableOf, tableToPlay } from "./words";

const RESULT_MS = 7000;
const TOUCHES = ["pointerdown", "keydown", "wheel"];

/** Keeps a player at a party's table in step with the party. It draws nothing. `ended` is once the result shows. */
export default function FollowParty({ ended }: { ended: boolean }) {
  const { table, shown, say, open } = useHere();
  const page = table.kind.page as string;
  const { party, bellAt } = useParty(page.slice("/p/".length));
  const toPlay = party && tableToPlay(party);

  // Someone who opens an old table, or a host who watches one, is left there.
  const played = useRef(false);
  played.current ||= toPlay === table.code;
  const wantedElsewhere = !!toPlay && toPlay !== table.code && (played.current || table.mine.length > 0);
  const closedByHost = table.status === "lobby";
  const over = played.current && !toPlay && ended;

  useEffect(() => {
    if (wantedElsewhere || closedByHost) return location.replace(page);
    if (!over) return;
    say("Back to the party in a moment.");
    return onceLeftAlone(RESULT_MS, () => location.replace(page));
  }, [wantedElsewhere, closedByHost, over]);

  // The host has given this browser a player's name, and only the table can give it their hand.
  useEffect(() => {
    if (!party || toPlay !== table.code || table.mine.length || shown || table.requests.length) return;
    const seat = tableOf(party.tables, party.me)?.seats.indexOf(party.me);
    if (seat !== undefined) open("claim", { seat });
  }, [toPlay]);

  const rung = useTimer(party, bellAt) === 0 && !!toPlay;
  useEffect(() => void (rung && say("Time’s up. Play on until the host ends this table.")), [rung]);

  const claims = party?.claims.length ?? 0;
  useEffect(() => void (claims && say("A guest needs your yes. Open the menu, then The party.")), [claims]);
  return null;
}

function onceLeftAlone(wait: number, act: () => void): () => void {
  let timer = 0;
  const restart = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => (document.querySelector("dialog[open]") ? restart() : act()), wait);
  };
  restart();
  for (const touch of TOUCHES) addEventListener(touch, restart);
  return () => {
    clearTimeout(timer);
    for (const touch of TOUCHES) removeEventListener(touch, restart);
  };
}
