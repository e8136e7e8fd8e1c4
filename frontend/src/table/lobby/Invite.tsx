import type { Link } from "../../kit/protocol";
import { useHere } from "../context";
import { Refusal } from "../NameForm";
import { ShareLink } from "../ShareLink";
import { useFetched } from "../useFetched";

export function Invite() {
  const { table } = useHere();
  const { reply, error } = useFetched<Link>("");
  return (
    <div class="stack lobby-invite">
      {reply ? (
        <ShareLink link={reply} label="Invite link" withQr={innerWidth > 700 && innerHeight > 700} />
      ) : (
        <Refusal text={error} />
      )}
      <p class="muted small">
        Or read out the code: <b class="lobby-code">{table.code.match(/\w{3}/g)?.join(" ")}</b>
      </p>
    </div>
  );
}
