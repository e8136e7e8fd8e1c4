// What tables/history sends about a game that has been played.

import type { Play, Summary, View } from "../../kit/protocol";

/** Where a game is asked about. A record is sent along with each question. */
export type Source = { path: string; file?: Blob };

export type Chapter = { number: number; summary: Summary | null; known: number[] };

export type Story = {
  game_name: string;
  goal: string;
  house_rules: string;
  sides: number[][];
  is_standard: boolean;
  names: string[];
  mine: number[];
  hands: Chapter[];
};

export type Frame = Pick<
  View,
  "upcard" | "upcard_state" | "called" | "dealer" | "trump" | "maker" | "alone" | "out" | "tricks"
> & {
  caption: string;
  seat: number | null;
  card: string | null;
  hands: string[][];
  unseen: string[];
  discard: string | null;
  trick: Play[];
  winner: number | null;
};

/** `step` counts the hand's actions from 0, so frame `step + 1` shows this one. */
export type Decision = {
  step: number;
  verdict: "same" | "toss-up" | "slip" | "mattered";
  cost: number;
  noise: number;
  reason: string;
  did: string;
  best: string;
  card: string | null;
  best_card: string | null;
  hand: string[];
  trick: string[];
} & Pick<View, "trump" | "upcard" | "upcard_state">;

export type HandReview = { luck: number; decisions: Decision[] };

export const UPCARD = { up: "Turned up", down: "Turned down", taken: "Picked up", gone: "Not picked up" };

/** A card that a record does not give. */
export const UNKNOWN = "??";
