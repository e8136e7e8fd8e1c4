import { Name } from "../../kit/Face";
import type { ClubReply } from "../../protocol";
import { Sure } from "./Sure";

export function Leaving({ club, onClose }: { club: ClubReply; onClose: () => void }) {
  const others = club.members.filter(({ id, phone }) => phone && id !== club.me);
  const [heir] = others;
  const common = { club, onClose, route: "/leave", onDone: () => location.assign("/") };
  if (!heir) {
    return (
      <Sure {...common} title="End the club?" action="Leave and end the club" body={{ end_club: true }}>
        <p>
          You are the last member with a phone. If you leave, the club, its link and all its standings are deleted for
          good.
        </p>
      </Sure>
    );
  }
  return (
    <Sure {...common} title="Leave the club?" action="Leave">
      <p>Your games stay in its records. To come back, open its link{club.closed && " and ask a keeper"}.</p>
      {!others.some(({ keeper }) => keeper) && (
        <p>
          You are the only keeper, so <Name name={heir.name} /> will take over.
        </p>
      )}
    </Sure>
  );
}
