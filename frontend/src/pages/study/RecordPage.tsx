import { useRef, useState } from "preact/hooks";
import { ApiError, api } from "../../kit/api";
import { Button } from "../../kit/Button";
import { Fan } from "../../kit/Fan";
import { Page } from "../../kit/Page";
import { Mat } from "../../kit/Panel";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import type { Story } from "../../protocol";
import styles from "./RecordPage.module.css";
import { Study } from "./Study";
import type { Source } from "./source";

// The server's own limit.
const MOST_BYTES = 2 ** 20;
const MEDIA: Record<string, string> = { image: "a picture", video: "a video", audio: "a sound recording" };

/** Spares a phone the upload of something picked by mistake. */
async function contentsOf(picked: File): Promise<Blob> {
  const media = MEDIA[picked.type.split("/")[0] ?? ""];
  if (media) throw new ApiError("bad_record", `That is ${media}, not a Euchre record. A record’s name ends in .egn.`);
  if (picked.size > MOST_BYTES) throw new ApiError("too_large", "That file is over 1 MB, too large to be a record.");
  // A copy, since the file may change on disk before its last hand is asked about.
  const bytes = await picked.arrayBuffer().catch(() => {
    throw new ApiError("unreadable", "This device could not read that file. Try choosing it again.");
  });
  return new Blob([bytes]);
}

export default function RecordPage() {
  const [opened, setOpened] = useState<{ name: string; source: Source; story: Story }>();
  const { busy, error, run } = useTask();
  const input = useRef<HTMLInputElement>(null);

  async function open(picked: File) {
    const source = { path: "/api/record", file: await contentsOf(picked) };
    const story = await api<Story>(source.path, source.file);
    // After a reload the address still has its place, for when the same file is chosen again.
    if (opened) history.replaceState(null, "", location.pathname);
    setOpened({ name: picked.name, source, story });
  }

  const choose = () => input.current?.click();
  return (
    <Page title={opened?.name ?? "Open a record"} wide={Boolean(opened)}>
      {opened ? (
        <>
          <Study key={opened} source={opened.source} story={opened.story} />
          <Button aria-busy={busy} onClick={choose}>
            Open another file
          </Button>
        </>
      ) : (
        <Mat class={styles.invitation}>
          <Fan cards="9S TS AS 9D AD" />
          <p>
            {location.hash
              ? "Records are not kept here. Choose the same file again, and it opens where you were."
              : "Step through a saved game with every card face up, and have Sharp, the strongest bot, review it."}
          </p>
          <Button kind="primary" big aria-busy={busy} onClick={choose}>
            Choose a file
          </Button>
        </Mat>
      )}
      <Refusal text={error} />
      {!opened && (
        <p>
          A record is a file in Euchre Game Notation (EGN), from here or from another program. It is not kept. To save
          one, open a game of Euchre under <a href="/history">your games</a>.
        </p>
      )}
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget: chooser }) => {
          const picked = chooser.files?.[0];
          if (picked) run(() => open(picked).finally(() => (chooser.value = "")));
        }}
      />
    </Page>
  );
}
