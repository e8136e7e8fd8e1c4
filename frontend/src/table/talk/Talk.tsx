import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { Face } from "../../kit/Face";
import { Fold, Switch } from "../../kit/fields";
import { prefer, usePreferences } from "../../kit/preferences";
import { cx, ui } from "../../kit/ui";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import { listed } from "../../kit/words";
import type { Line } from "../../protocol";
import { useHere } from "../context";
import { seatsOfDevice } from "../seats/standing";
import { REACTIONS, type Reaction, wordsOf } from "./reactions";
import styles from "./Talk.module.css";
import { isOwn, mute, mutedDevices } from "./useTalk";

/** Far past what the server takes, so that it is the one to say so, but short of what would close the socket. */
const LONGEST_PASTE = 1000;

export function Talk({ onReact }: { onReact?(): void }) {
  const { table, lines, markRead } = useHere();
  const log = useRef<HTMLDivElement>(null);
  const newest = lines[lines.length - 1]?.number;
  useLayoutEffect(() => {
    // In a sheet, the log has no height until the dialog has opened.
    queueMicrotask(() => log.current?.scrollTo(0, log.current.scrollHeight));
    const look = () => document.hidden || markRead();
    look();
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, [newest]);
  const muted = usePreferences().mute;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div ref={log} class={styles.log} role="log" aria-label="What has been said" tabIndex={0}>
        {lines.map((line) => (
          <Said key={line.number} line={line} />
        ))}
        {!lines.length && <p class={styles.notice}>{muted ? "Table talk is muted." : "Nothing to read yet."}</p>}
      </div>
      {table.mine.length > 0 ? <Speak onReact={onReact} /> : <p class={ui.muted}>Take a seat to join in.</p>}
      <Muting />
    </>
  );
}

function Said({ line }: { line: Line }) {
  const { table } = useHere();
  if (line.kind === "notice") return <p class={styles.notice}>{line.text}</p>;
  // By device and name, since whoever is in the seat now may not be who spoke.
  const speaker = table.seats.find((seat) => seat?.device === line.device && seat.label === line.name);
  return (
    <div class={styles.said} data-own={isOwn(line, table) || undefined}>
      <Face name={line.name ?? ""} face={speaker?.face} />
      <p>
        <bdi class={styles.speaker} translate={false}>
          {line.name}
        </bdi>{" "}
        <bdi>{wordsOf(line)}</bdi>
      </p>
    </div>
  );
}

/** Outlasts the sheet, which a player closes to take their turn. */
let draft = "";

function Speak({ onReact }: { onReact?(): void }) {
  const { send } = useHere();
  const [text, setText] = useState(draft);
  const { run, error, busy, clear } = useTask();
  draft = text;

  function say(event: Event) {
    event.preventDefault();
    // Whatever was typed while this was on its way stays.
    const keepTheRest = () => setText((now) => (now.startsWith(text) ? now.slice(text.length).trimStart() : now));
    if (text.trim()) run(() => send({ type: "say", text }).then(keepTheRest));
  }
  const react = (reaction: Reaction) => run(() => send({ type: "react", reaction }).then(() => onReact?.()));
  return (
    <>
      <div class={styles.reactions}>
        {Object.entries(REACTIONS).map(([reaction, [sign, words]]) => (
          <Button key={reaction} onClick={() => react(reaction as Reaction)}>
            <span aria-hidden="true">{sign}</span> {words}
          </Button>
        ))}
      </div>
      <form class={styles.speak} onSubmit={say}>
        <input
          value={text}
          onInput={(event) => {
            setText(event.currentTarget.value);
            clear();
          }}
          maxLength={LONGEST_PASTE}
          aria-label="Message"
          placeholder="Say something"
          autocomplete="off"
          dir="auto"
          enterkeyhint="send"
        />
        <Button kind="primary" type="submit" aria-busy={busy}>
          Send
        </Button>
      </form>
      <Refusal text={error} />
    </>
  );
}

function Muting() {
  const { table, names } = useHere();
  const everyone = usePreferences().mute;
  const others = table.seats.flatMap((sitter, seat) => {
    const seats = seatsOfDevice(table, seat);
    if (!sitter || sitter.bot || table.mine.includes(seat) || seats[0] !== seat) return [];
    const name = listed(seats.map((each) => names[each] ?? ""));
    return [{ device: sitter.device, name, muted: mutedDevices().includes(sitter.device) }];
  });
  const muted = others.filter((other) => other.muted).map(({ name }) => name);
  if (!others.length && !everyone) return null;
  return (
    <Fold title="Mute" note={everyone ? "Everyone is muted" : muted.length ? `Muted: ${listed(muted)}` : undefined}>
      {!everyone &&
        others.map(({ device, name, muted }) => (
          <Switch key={device} label={`Mute ${name}`} value={muted} onChange={(on) => mute(device, on)} />
        ))}
      <Switch label="Mute everyone" value={everyone} onChange={(mute) => prefer({ mute })} />
      <p class={cx(ui.muted, ui.small)}>Only you stop seeing what they say, and they are not told.</p>
    </Fold>
  );
}
