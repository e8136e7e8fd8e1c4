import { useEffect, useState } from "preact/hooks";
import { Switch } from "../../kit/fields";
import { Refusal } from "../../kit/Waiting";
import { type ClubProps, usePost } from "../club";

type Props = ClubProps & { route: string; field: string; label: string; help: string; value: boolean };

/** A switch that the server keeps. It moves at once, and moves back if that is refused. */
export function Toggle({ club, again, route, field, value, ...words }: Props) {
  const { post, busy, error } = usePost(club, again);
  const [wanted, want] = useState<boolean>();
  useEffect(() => want(undefined), [value]);

  function change(on: boolean) {
    if (busy) return;
    want(on);
    post(route, { [field]: on });
  }
  return (
    <>
      <Switch {...words} value={error ? value : (wanted ?? value)} onChange={change} />
      <Refusal text={error} />
    </>
  );
}
