import { useState } from "preact/hooks";
import { type ApiError, api } from "../../kit/api";
import { Button } from "../../kit/Button";
import { Name } from "../../kit/Face";
import { Mat, Panel } from "../../kit/Panel";
import { cx, ui } from "../../kit/ui";
import { Refusal } from "../../kit/Waiting";
import type { ClubDoor } from "../../protocol";
import { routeOf, usePost } from "../club";
import styles from "./door.module.css";
import { NameForm } from "./NameForm";
import { Welcome } from "./Welcome";

type Props = { door: ClubDoor; again: () => void };

const NEWS = {
  refused: "A keeper said no to your request. If that is a mistake, have a word with them and ask again.",
  moved:
    "A keeper moved your place in this club to another phone, so this one is no longer in it. Your seats and your own games are still here. If that is a mistake, tell a keeper.",
};

/** What someone outside the club sees at its link. */
export function Door({ door, again }: Props) {
  const { post, error } = usePost(door, again);
  const { place, word } = door;
  if (place === "refused" || place === "moved") {
    return (
      <Panel>
        <p role="alert">{NEWS[place]}</p>
        <Button onClick={() => post("/withdraw")}>OK</Button>
        <Refusal text={error} />
      </Panel>
    );
  }
  if (place !== "waiting") return <Joining door={door} again={again} />;
  return (
    <>
      <Mat class={styles.mat} role="status">
        <h2>Waiting for a keeper</h2>
        <p>Call or text whoever runs the club, and tell them your word:</p>
        <p class={styles.word} translate={false} data-part="word">
          {word}
        </p>
      </Mat>
      <p class={cx(ui.muted, ui.small)}>
        Your request is on their club page for two weeks. You can close this and come back to the same link.
      </p>
      <Button onClick={() => post("/withdraw")}>Never mind</Button>
      <Refusal text={error} />
      <LinkInstead />
    </>
  );
}

/** A keeper's word would move their place here, and so take it from the phone that they still use. */
function LinkInstead() {
  return (
    <p>
      In the club on a device that you still have? <a href="/link">Link this one to it</a>, to be on both with no wait.
      A recovery link works too.
    </p>
  );
}

function Joining({ door, again }: Props) {
  const [returning, setReturning] = useState(false);
  const [typed, setTyped] = useState<string>();
  const [taken, setTaken] = useState(false);
  const { post, error } = usePost(door, again);
  const removed = door.place === "removed";

  async function join(name: string) {
    setTyped(name.trim());
    await api(routeOf(door, "/join"), { name, returning, check_name: true }).then(again, (error: ApiError) => {
      if (error.code !== "name_taken") throw error;
      setTaken(true);
    });
  }
  if (taken) {
    return (
      <Panel>
        <p role="alert">
          <Name name={typed ?? ""} /> is already in the club. Is that you?
        </p>
        <Button kind="primary" big onClick={() => post("/join", { name: typed, returning: true })}>
          Yes, that’s me
        </Button>
        <Button onClick={() => post("/join", { name: typed })}>No, I’m someone else</Button>
        <Refusal text={error} />
        <Button kind="link" onClick={() => setTaken(false)}>
          Type another name
        </Button>
        <LinkInstead />
      </Panel>
    );
  }
  const asks = returning || removed || door.closed;
  return (
    <>
      {removed ? (
        <Panel>
          <p role="alert">A keeper removed you from this club. You can ask to come back.</p>
        </Panel>
      ) : returning ? (
        <Welcome title="Welcome back">
          Once a keeper says it’s you, your place and your record are on this phone.
        </Welcome>
      ) : (
        <Welcome title="Come and join us">
          See who’s playing, pull up a chair, and follow the standings. {door.closed && "A keeper lets you in."}
        </Welcome>
      )}
      <NameForm action={asks ? "Ask a keeper" : "Join the club"} initial={typed} onSubmit={join} />
      {!removed && (
        <Button kind="link" onClick={() => setReturning(!returning)}>
          {returning ? "I’m new to the club" : "I’m already a member"}
        </Button>
      )}
      {returning && <LinkInstead />}
    </>
  );
}
