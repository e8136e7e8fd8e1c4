// What the server sends, as docs/protocol.md and engine/view.py describe it.

import type { Table as Sent } from "../protocol";

export type Level = "easy" | "normal" | "sharp";
export type Pace = "slow" | "normal" | "fast" | "instant";
export type Options = Record<string, number | boolean | string | null>;
export type Play = [seat: number, card: string];
export type Trick = { plays: Play[]; winner: number; skipped?: string[] };

export type Choice = {
  action: string;
  label: string;
  kind: "card" | "pass" | "call" | "alone";
  card: string | null;
  suit: string | null;
};

export type Summary = {
  hand_number: number;
  dealer: number;
  trump: string | null;
  maker: number | null;
  partner: number | null;
  alone: boolean;
  made: boolean | null;
  tricks: number[];
  points: number[];
  scores: number[];
  last_trick: Trick | null;
  headline: string;
  detail: string;
};

export type View = {
  seq: number;
  game: string;
  options: Options;
  seat: number | null;
  hand_number: number;
  dealer: number;
  turn: number | null;
  upcard: string;
  trump: string | null;
  maker: number | null;
  alone: boolean;
  hand: string[];
  legal: string[];
  history: [seat: number, action: string][];
  tricks: number[];
  scores: number[];
  winners: number[];
  phase: string;
  prompt: string;
  waiting: string;
  choices: Choice[];
  refusals: Record<string, string>;
  trumps: string[];
  upcard_state: "up" | "down" | "taken" | "gone";
  said: string[];
  trick: Play[];
  taken: Trick[];
  held: number[];
  stock: number;
  out: number[];
  needs: number[];
  called: string | null;
  partner: number | null;
  shown: Play[];
  last_hand: Summary | null;
};

export type Seat = {
  name: string;
  label: string;
  bot: Level | null;
  away_for: number | null;
  stand_in: Level | null;
  next: string | null;
};

export type Settings = {
  game: string;
  game_name: string;
  options: Options;
  bots: Level;
  pace: Pace;
  hints: boolean;
  goal: string;
  house_rules: string;
};

export type SeatRequest = {
  request: string | number;
  seat: number;
  name: string | null;
  mine: boolean;
  can_answer: boolean;
  waiting_for: number[];
};

export type Table = Sent & { daily?: { date: string } | null };

export type Line = {
  number: number;
  kind: "chat" | "reaction" | "notice";
  seat: number | null;
  name: string | null;
  text: string;
};

export type Hint = { seq: number; action: string; reason: string };
export type Link = { url: string; qr: string };
