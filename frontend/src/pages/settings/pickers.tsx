import { Pick } from "../../kit/fields";
import { capital } from "../../kit/words";
import type { Level, Pace } from "../../protocol";

const LEVELS: Record<Level, string> = {
  easy: "Beginners, who often slip.",
  normal: "Careful players, who count trumps.",
  sharp: "Experts, who think every hand through.",
};
const PACES: Pace[] = ["slow", "normal", "fast"];

type Props<Value> = { value: Value; onChange: (value: Value) => void };

export function named<Value extends string>(values: readonly Value[]) {
  return values.map((value) => ({ value, label: capital(value) }));
}

export function LevelPick(props: Props<Level>) {
  return <Pick label="Bots" help={LEVELS[props.value]} choices={named(Object.keys(LEVELS) as Level[])} {...props} />;
}

export function PacePick(props: Props<Pace>) {
  return <Pick label="Pace of the bots" choices={named(PACES)} {...props} />;
}
