// The settings that a host can also change later.

import { Select } from "../../kit/fields";
import { counted } from "../../kit/words";

type Props = { value: number; onChange: (value: number) => void };

export const MOST_ROUNDS = 30;
const MINUTES = [0, 10, 12, 15, 18, 20, 25, 30, 40, 45, 60];

/** From 1. */
export function upTo(most: number): number[] {
  return Array.from({ length: most }, (_, place) => place + 1);
}

export function RoundsField({ least, ...field }: Props & { least: number }) {
  const rounds = upTo(MOST_ROUNDS).filter((value) => value >= least);
  return <Select label="Rounds" choices={rounds.map((value) => ({ value, label: String(value) }))} {...field} />;
}

export function MinutesField(field: Props) {
  const minutes = [...new Set([...MINUTES, field.value])].sort((one, other) => one - other);
  const choices = minutes.map((value) => ({ value, label: value ? counted(value, "minute") : "No timer" }));
  return <Select label="Timer for each round" choices={choices} {...field} />;
}
