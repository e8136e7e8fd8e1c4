import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Sheet } from "../kit/Sheet";
import { type SheetName, useHere } from "./context";
import { Invite } from "./lobby/Invite";
import { Menu } from "./Menu";
import type { Scene } from "./pacing/scenes";
import { ScoreSheet } from "./scores/ScoreSheet";
import { Players } from "./seats/Players";
import { PrivateLink } from "./seats/PrivateLink";
import { Talk } from "./talk/Talk";

/** A component whose code is fetched when it is first shown. */
function lazy<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  return (props: Props) => {
    const [loaded, setLoaded] = useState<{ default: ComponentType<Props> } | null>();
    useEffect(() => void load().then(setLoaded, () => setLoaded(null)), []);
    if (loaded) return <loaded.default {...props} />;
    return (
      <p role="status">{loaded === null ? "This did not load. Reload the page: your seat is safe." : "Loading…"}</p>
    );
  };
}

const Rules = lazy(() => import("../pages/rules/Rules"));
const TableForm = lazy(() => import("../pages/form/TableForm"));
const Preferences = lazy(() => import("../pages/settings/Preferences"));

export function Sheets({ sheet, scene }: { sheet: SheetName | null; scene?: Scene }) {
  const { table, send, open } = useHere();
  if (!sheet) return null;
  const { game, game_name, options, bots, pace, hints } = table.settings;
  const close = () => open(null);
  const sheets: Record<SheetName, [title: string, body: ComponentChildren]> = {
    menu: [
      game_name,
      <Menu key="menu">
        <Preferences atTable />
      </Menu>,
    ],
    talk: ["Table talk", <Talk key="talk" onReact={close} />],
    players: ["Players", <Players key="players" />],
    invite: ["Invite", <Invite key="invite" />],
    "private-link": ["Move to another device", <PrivateLink key="private-link" />],
    scores: ["Score sheet", scene && <ScoreSheet key="scores" scene={scene} />],
    rules: ["How to play", <Rules key="rules" game={game} />],
    settings: [
      "Game and rules",
      <TableForm
        key="settings"
        initial={{ game, options, bots, pace, hints }}
        submitLabel="Save"
        onSubmit={(settings) => send({ type: "settings", ...settings }).then(close)}
      />,
    ],
  };
  const [title, body] = sheets[sheet];
  return (
    <Sheet key={sheet} title={title} onClose={close}>
      {body}
    </Sheet>
  );
}
