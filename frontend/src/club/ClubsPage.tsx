import { useState } from "preact/hooks";
import { ApiError } from "../kit/api";
import { TextField } from "../kit/fields";
import { goToTable } from "../kit/going";
import { Page } from "../kit/Page";
import { cx, ui } from "../kit/ui";
import { useReply } from "../kit/useReply";
import type { ListedClub } from "../protocol";
import { NameForm } from "./door/NameForm";
import { Welcome } from "./door/Welcome";
import { YourClubs } from "./YourClubs";

export default function ClubsPage() {
  const [name, setName] = useState("");
  const { reply: clubs } = useReply<ListedClub[]>("/api/clubs", { live: true });

  function found(player: string) {
    if (!name.trim()) throw new ApiError("bad_name", "Give the club a name first.");
    return goToTable("/api/clubs", { name, player });
  }
  return (
    <Page title="Start a club">
      <Welcome title="For your regular crowd">
        One link, all year: who’s at a table, the next game, and the standings.
      </Welcome>
      <NameForm action="Start the club" onSubmit={found}>
        <TextField
          label="Name of the club"
          placeholder="Tuesday Night Euchre"
          maxLength={600}
          autocomplete="off"
          autocapitalize="words"
          value={name}
          onChange={setName}
        />
      </NameForm>
      <p class={cx(ui.muted, ui.small)}>To join someone else’s club, open the link that they send you.</p>
      <YourClubs clubs={clubs} />
    </Page>
  );
}
