import { useState } from "preact/hooks";
import { api } from "../../kit/api";
import { Fan } from "../../kit/Fan";
import { Page } from "../../kit/Page";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import { Study } from "./Study";
import type { Source, Story } from "./story";

// The server's own limit. Saying so here spares a phone the upload of a video picked by mistake.
const MOST_BYTES = 2 ** 20;

export default function RecordPage() {
  const [opened, setOpened] = useState<{ name: string; source: Source; story: Story }>();
  const { busy, error, run } = useTask();

  async function open(picked: File) {
    if (picked.size > MOST_BYTES) throw new Error("That file is too large: a record may be up to 1 MiB.");
    // A copy, since the file may change on disk before its last hand is asked about.
    const source = { path: "/api/record", file: new Blob([await picked.arrayBuffer()]) };
    const story = await api<Story>(source.path, source.file);
    history.replaceState(null, "", location.pathname);
    setOpened({ name: picked.name, source, story });
  }

  const chooser = (
    <label class={`button study-chooser ${opened ? "plain study-foot" : "primary part-big"}`} aria-busy={busy}>
      {opened ? "Open another file" : "Choose a file"}
      <input
        type="file"
        onChange={({ currentTarget: input }) => {
          const picked = input.files?.[0];
          if (picked) run(() => open(picked).finally(() => (input.value = "")));
        }}
      />
    </label>
  );
  return (
    <Page title={opened?.name ?? "Open a record"} wide={Boolean(opened)}>
      {opened ? (
        <Study key={opened} source={opened.source} story={opened.story} />
      ) : (
        <header class="home-hero">
          <Fan cards="9S TS AS 9D AD" />
          <p>Step through a game saved as Euchre Game Notation (EGN), and have Sharp review it.</p>
        </header>
      )}
      {chooser}
      <Refusal text={error} />
      {!opened && (
        <p class="panel">
          The file may come from here or from another program, and is not kept. To save one, open any game of Euchre
          under <a href="/history">your games</a>.
        </p>
      )}
    </Page>
  );
}
