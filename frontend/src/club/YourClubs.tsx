import { LinkRow, List } from "../kit/LinkRow";
import { Tag } from "../kit/Panel";
import { ui } from "../kit/ui";
import { counted } from "../kit/words";
import type { ListedClub } from "../protocol";

const NEWS: Partial<Record<ListedClub["place"], string>> = {
  waiting: "Waiting for a keeper’s yes",
  refused: "A keeper said no",
  moved: "Moved to another phone",
};

/** For the home page. */
export function YourClubs({ clubs = [] }: { clubs?: ListedClub[] }) {
  if (!clubs.length) return null;
  return (
    <section class={ui.stack}>
      <h2>Your clubs</h2>
      <List>
        {clubs.map(({ code, name, place, members, tables, knocks }) => (
          <LinkRow
            key={code}
            href={`/c/${code}`}
            icon="home"
            title={name}
            detail={NEWS[place] ?? counted(members, "member") + (knocks ? ` · ${knocks} waiting for a yes` : "")}
          >
            {tables > 0 && <Tag bright>{counted(tables, "table")} open</Tag>}
          </LinkRow>
        ))}
      </List>
    </section>
  );
}
