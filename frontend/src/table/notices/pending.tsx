// What is waiting on this person, or they on it, in words and buttons. The most pressing comes first.

import type { ComponentChildren } from "preact";
import { anyOf, isolated, listed } from "../../kit/words";
import type { ClientMessage, SeatRequest } from "../../protocol";
import type { Here } from "../context";
import { shortNames } from "../game/shortNames";
import { isShared, wayOut } from "../seats/standing";

export type Answer = { label: string; send: ClientMessage[]; primary?: boolean };
export type Notice = {
  key: string;
  words: ComponentChildren;
  answers?: Answer[];
  /** The person is only waiting, so anything that asks them a question goes before it. */
  waiting?: boolean;
};

function named({ shorts }: Here, seats: number[]): string {
  return listed(seats.map((seat) => shorts[seat] ?? ""));
}

/** "Ann’s seat", "Ann and Bo’s seats" */
function seatsOf(here: Here, seats: number[]): string {
  return `${named(here, seats)}’s ${seats.length > 1 ? "seats" : "seat"}`;
}

function nudge(here: Here): Notice[] {
  const { nudge, mine } = here.table;
  if (!nudge || !mine.length) return [];
  const keepWaiting: ClientMessage[] = [{ type: "keep_waiting" }];
  const name = named(here, [nudge.seat]);
  if (mine.includes(nudge.seat)) {
    const whom = isShared(here.table) ? name : "you";
    const words = nudge.agreed.length ? `A bot is about to play for ${whom}.` : `The table is waiting for ${whom}.`;
    return [{ key: "nudged", words, answers: [{ label: "I’m here", send: keepWaiting, primary: true }] }];
  }
  if (!nudge.agreed.length) return [];
  const wait = { label: "Keep waiting", send: keepWaiting };
  if (nudge.mine) {
    const words = `A bot will play for ${name} within a minute, unless someone says no.`;
    return [{ key: "bot-agreed", words, answers: [wait], waiting: true }];
  }
  const agree: Answer = { label: "Agree", send: [{ type: "stand_in", seat: nudge.seat }] };
  const words = `${named(here, nudge.agreed)} would let a bot play for ${name}.`;
  return [{ key: "bot-asked", words, answers: [agree, wait] }];
}

function moved(here: Here): Notice[] {
  return [true, false].flatMap((undoable) => {
    const seats = here.table.moved.filter((each) => each.can_take_back === undoable).map(({ seat }) => seat);
    if (!seats.length) return [];
    const toEach = (type: "take_back" | "dismiss") => seats.map((seat) => ({ type, seat }));
    const takeBack = { label: seats.length > 1 ? "Take them back" : "Take it back", send: toEach("take_back") };
    const dismiss = { label: undoable ? "That was me" : "OK", send: toEach("dismiss") };
    return {
      key: `moved ${seats}`,
      words: `${seatsOf(here, seats)} moved to another browser.`,
      answers: undoable ? [{ ...takeBack, primary: true }, dismiss] : [dismiss],
    };
  });
}

/** What the request would do, for someone who can allow it. */
function question(here: Here, { name, seat, seats, beside, joining }: SeatRequest): string {
  const { table } = here;
  const wanted = seatsOf(here, joining ? [seat] : seats);
  if (joining) {
    const asker = isolated(shortNames([name])[0] ?? name);
    if (!beside.length) return `${asker} asks to take over ${wanted}.`;
    if (beside.some((each) => table.seats[each]?.name === name)) return `${asker} asks to move to ${wanted}.`;
    return `${asker} asks for ${wanted}, on ${named(here, beside)}’s device.`;
  }
  if (beside.length) return `${named(here, beside)} would also hold ${wanted}.`;
  if (!table.mine.includes(seat)) return `Someone says they are ${named(here, seats)}.`;
  return `Another browser asks for ${isShared(table) ? wanted : "your seat"}.`;
}

function request(here: Here, asked: SeatRequest): Notice[] {
  const { request, mine, can_answer, waiting_for } = asked;
  const key = `request ${request}`;
  const word = <b translate={false}>{asked.word}</b>;
  if (can_answer) {
    const answer = (yes: boolean): ClientMessage[] => [{ type: "answer", request, yes }];
    const answers = [
      { label: "Allow", send: answer(true) },
      { label: "Refuse", send: answer(false) },
    ];
    const words = [question(here, asked), asked.joining ? " Their word: " : " Does their screen say ", word];
    return [{ key, words: [...words, asked.joining ? "." : "?"], answers }];
  }
  // One yes lets a latecomer in. A person's seat needs everyone's.
  const awaited = asked.joining ? anyOf(waiting_for.map((seat) => here.shorts[seat] ?? "")) : named(here, waiting_for);
  const deciders = waiting_for.length ? `${awaited} to agree` : "a player to come back";
  if (!mine) return [];
  const answers: Answer[] = [{ label: "Never mind", send: [{ type: "withdraw" }] }];
  const holderDecides = !asked.joining && waiting_for.includes(asked.seat);
  const lead = holderDecides
    ? `Tap Allow in the browser where ${named(here, [asked.seat])} is seated. Your word is `
    : `Waiting for ${deciders}. Tell them your word: `;
  return [{ key, words: [lead, word, ".", holderDecides && wayOut(here.table, asked.seat)], answers, waiting: true }];
}

function abandoning(here: Here): Notice[] {
  const { abandoning: vote, mine, seats } = here.table;
  if (!vote || !mine.length) return [];
  const playOn: Answer = { label: "Play on", send: [{ type: "abandon", yes: false }] };
  if (!vote.mine) {
    const words = `${named(here, vote.agreed)} would like to end this game, with no winner.`;
    return [{ key: "end-asked", words, answers: [{ label: "End it", send: [{ type: "abandon" }] }, playOn] }];
  }
  const awaited = named(here, vote.waiting_for);
  const words = vote.waiting_for.every((seat) => seats[seat]?.away_for !== null || seats[seat]?.stand_in)
    ? `The game ends within two minutes, unless ${awaited} ${vote.waiting_for.length > 1 ? "say" : "says"} no.`
    : `Waiting for ${awaited} to agree to end the game.`;
  return [{ key: "end-agreed", words, answers: [playOn], waiting: true }];
}

export function pending(here: Here): Notice[] {
  const requests = here.table.requests.flatMap((each) => request(here, each));
  const all = [...nudge(here), ...moved(here), ...requests, ...abandoning(here)];
  return [...all.filter(({ waiting }) => !waiting), ...all.filter(({ waiting }) => waiting)];
}
