// The table's settings, in words.

import { capital } from "../../kit/words";
import type { Table } from "../../protocol";

export function titleOf({ kind, settings }: Table): string {
  return kind.title || settings.game_name;
}

export function rulesOf({ settings }: Table): string {
  return [settings.goal, settings.house_rules].filter(Boolean).join(" · ");
}

export function habitsOf({ settings: { bots, pace, hints }, seats, can_hint }: Table): string {
  const alone = can_hint ? "Hints while nobody else is seated" : "Hints off";
  const ofBots = seats.length > 1 ? [`${capital(bots)} bots`, `${capital(pace)} pace`] : [];
  return [...ofBots, hints ? "Hints on" : alone].join(" · ");
}

/** Why a seated player has no hints, or "" if they have. */
export function whyNoHints({ mine, can_hint, kind }: Table): string {
  if (can_hint || !mine.length) return "";
  if (!kind.can.includes("hints")) return "There are no hints in this game.";
  return "Hints are off at this table. Turn them on in the lobby, under Game and rules.";
}
