import { bots, people } from "virtual:faces";
import styles from "./Face.module.css";
import { Pick } from "./fields";
import { steady } from "./steady";
import { cx } from "./ui";

export type Mood = "glad" | "glum";
/** Whoever is shown. `bot` is anything true for a bot, such as its level. */
export type Who = { name: string; face?: string | null; bot?: unknown };
type Props = Who & { ring?: string; mood?: Mood; class?: string };

const INITIAL = "initial";
const TINTS = ["butter", "sky", "rose", "sage", "lilac", "peach"];

/** One of `all`, always the same for the same text. */
function drawnFor<Item>(text: string, all: Item[]): Item {
  return all[[...text].reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 0) % all.length] as Item;
}

/** Their drawing, if they have one, and the token of the color behind it. */
export function portraitOf({ name, face, bot }: Who) {
  const drawing = bot
    ? (bots.find(({ key }) => name.startsWith(key)) ?? drawnFor(name, bots))
    : people.find(({ key }) => key === face);
  return { drawing, tint: `--${drawnFor(drawing?.key ?? name, TINTS)}` };
}

/** A round picture, as wide as the CSS variable `--face`. It is ornament: put the name beside it. */
export const Face = steady(({ name, face, bot, ring, mood, class: extra }: Props) => {
  const { drawing, tint } = portraitOf({ name, face, bot });
  return (
    <span
      class={cx(styles.face, extra)}
      style={{ "--ring": ring, "--tint": `var(${tint})` }}
      data-face={drawing?.key ?? ""}
      data-initial={drawing ? undefined : (/[\p{L}\p{N}]\p{M}*/u.exec(name)?.[0] ?? [...name][0] ?? "?")}
      aria-hidden="true"
    >
      {drawing && (
        <img src={drawing.url + (mood ? `#${mood}` : "")} alt="" loading="lazy" fetchpriority="low" draggable={false} />
      )}
    </span>
  );
});

/** Several faces, shoulder to shoulder. */
export function Faces({ of, class: extra }: { of: Props[]; class?: string }) {
  return (
    <span class={cx(styles.faces, extra)}>
      {of.map((who, place) => (
        <Face key={place} {...who} />
      ))}
    </span>
  );
}

/** A name, kept from translators and from reordering its neighbors. A bot's says that it is one. */
export function Name({ name, bot }: Who) {
  return (
    <>
      <bdi translate={false}>{name}</bdi>
      {bot ? <small class={styles.bot}> bot</small> : null}
    </>
  );
}

type PickerProps = { name: string; value: string | null; onChange: (face: string) => void; label?: string };

/** Every face, after the initial of `name`, whose key is "initial". */
export function FacePicker({ name, value, label = "Face", onChange }: PickerProps) {
  const choices = [
    { value: INITIAL, label: "Initial only" },
    ...people.map(({ key, label }) => ({ value: key, label })),
  ];
  const draw = (face: string) => <Face name={name} face={face} class={styles.offered} />;
  return <Pick label={label} choices={choices} draw={draw} value={value ?? INITIAL} onChange={onChange} />;
}
