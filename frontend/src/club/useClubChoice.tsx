import { useState } from "preact/hooks";
import { Select } from "../kit/fields";
import { useReply } from "../kit/useReply";
import type { ListedClub } from "../protocol";
import { rulesOf } from "./club";

/** For a form that makes a table or a party: which of this person's clubs it is for, at first the one in the address. */
export function useClubChoice() {
  const listing = useReply<ListedClub[]>("/api/clubs");
  const [code, choose] = useState(new URLSearchParams(location.search).get("club")?.toUpperCase());
  const clubs = listing.reply?.filter(({ place }) => place === "member") ?? [];
  const club = clubs.find((each) => each.code === code);
  const field = clubs.length > 0 && (
    <Select
      label="Counts in a club"
      choices={[
        { value: undefined, label: "No club" },
        ...clubs.map(({ code, name }) => ({ value: code, label: name })),
      ]}
      value={club?.code}
      onChange={choose}
    />
  );
  return {
    code: club?.code,
    rules: club?.house_rules ? rulesOf(club.house_rules) : undefined,
    back: club && { href: `/c/${club.code}`, label: "Back to the club" },
    /** Until it has come, the form would show other rules than the club's. */
    awaited: code && !listing.reply ? listing : undefined,
    field,
  };
}
