import "./talk.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { prefer, usePreferences } from "../../kit/preferences";
import type { Line } from "../../kit/protocol";
import { useHere, useSubmit } from "../context";
import { Refusal } from "../NameForm";
import { REACTIONS, useHeard, wordsOf } from "./lines";

export function Talk({ onReact }: { onReact?(): void }) {
  const { table } = useHere();
  const { mute } = usePreferences();
  const heard = useHeard();
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [heard[heard.length - 1]?.number]);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div ref={log} class="talk-log" role="log" aria-label="What has been said" tabIndex={0}>
        {heard.map((line) => (
          <Said key={line.number} line={line} />
        ))}
        {!heard.length && <p class="muted">{mute ? "Table talk is muted." : "Nothing said yet."}</p>}
      </div>
      {table.mine.length > 0 && !mute && <Speak onReact={onReact} />}
      <Button kind="quiet" onClick={() => prefer({ mute: !mute })}>
        {mute ? "Unmute table talk" : "Mute table talk"}
      </Button>
    </>
  );
}

export function Said({ line }: { line: Line }) {
  if (line.kind === "notice") return <p class="muted">{line.text}</p>;
  return (
    <p>
      <bdi class="talk-name">{line.name}</bdi> <bdi>{wordsOf(line)}</bdi>
    </p>
  );
}

function Speak({ onReact }: { onReact?(): void }) {
  const [text, setText] = useState("");
  const { submit, error, busy } = useSubmit();
  const say = async (event: Event) => {
    event.preventDefault();
    if (text.trim() && (await submit({ type: "say", text }))) setText("");
  };
  return (
    <>
      <div class="talk-reactions">
        {Object.entries(REACTIONS).map(([reaction, [sign, words]]) => (
          <Button key={reaction} onClick={async () => (await submit({ type: "react", reaction })) && onReact?.()}>
            <span aria-hidden="true">{sign}</span> {words}
          </Button>
        ))}
      </div>
      <form class="table-form" onSubmit={say}>
        <input
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          aria-label="Message"
          placeholder="Say something"
          dir="auto"
          enterkeyhint="send"
        />
        <Button type="submit" disabled={busy}>
          Send
        </Button>
        <Refusal text={error} />
      </form>
    </>
  );
}
