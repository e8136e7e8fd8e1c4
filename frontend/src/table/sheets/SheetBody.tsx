import type { ComponentChildren } from "preact";
import { lazy } from "../../kit/lazy";
import { type OpenSheet, type SheetName, useHere } from "../context";
import { BigScreen } from "../invite/BigScreen";
import { Invite } from "../invite/Invite";
import { SeatSheet } from "../lobby/SeatSheet";
import type { Scene } from "../pacing/scenes";
import { ScoreSheet } from "../scores/ScoreSheet";
import { Abandon } from "../seats/Abandon";
import { ChooseFace } from "../seats/ChooseFace";
import { Claim } from "../seats/Claim";
import { Join } from "../seats/Join";
import { MoveHere } from "../seats/MoveHere";
import { Players } from "../seats/Players";
import { PrivateLink } from "../seats/PrivateLink";
import { Rename } from "../seats/Rename";
import { StartWithout } from "../seats/StartWithout";
import { Talk } from "../talk/Talk";
import { Menu } from "./Menu";

const Rules = lazy(() => import("../../pages/rules/Rules"));
const TableForm = lazy(() => import("../../pages/form/TableForm"));

export default function SheetBody(props: OpenSheet & { scene: Scene | undefined }) {
  const { sheet, scene, seat = 0, name, token = "", companion = false, swap = false, instead } = props;
  const { table, send, open } = useHere();
  const close = () => open(null);
  const bodies: Record<SheetName, () => ComponentChildren> = {
    menu: () => <Menu />,
    talk: () => <Talk onReact={close} />,
    players: () => <Players />,
    invite: () => <Invite withQr primary />,
    "big-screen": () => <BigScreen />,
    "private-link": () => <PrivateLink />,
    "move-here": () => <MoveHere key={token} token={token} />,
    scores: () => scene && <ScoreSheet scene={scene} />,
    rules: () => <Rules game={table.settings.game} code={table.code} settings={table.settings} />,
    settings: () => (
      <TableForm
        initial={table.settings}
        submitLabel="Save"
        // Only what this person changed, so that two people's saves do not undo each other.
        onSubmit={(_chosen, _game, { options, ...changed }) =>
          send({ type: "settings", ...changed, change_options: options }).then(close)
        }
      />
    ),
    face: () => <ChooseFace name={name ?? ""} />,
    seat: () => <SeatSheet seat={seat} />,
    rename: () => <Rename seat={seat} />,
    join: () => <Join seat={props.seat} companion={companion} />,
    claim: () => <Claim seat={seat} instead={instead} />,
    start: () => <StartWithout swap={swap} />,
    abandon: () => <Abandon />,
  };
  return <>{bodies[sheet]()}</>;
}
