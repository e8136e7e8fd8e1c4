import { ClubRows, clubRouteOf } from "../../club/ClubRows";
import { Button, ButtonLink } from "../../kit/Button";
import { Icon, type IconName } from "../../kit/Icon";
import { prefer } from "../../kit/preferences";
import { cx, ui } from "../../kit/ui";
import Preferences from "../../pages/settings/Preferences";
import { PacePick } from "../../pages/settings/pickers";
import type { KindInfo, Pace } from "../../protocol";
import { type SheetName, useHere } from "../context";
import { rulesOf, whyNoHints } from "../lobby/terms";
import styles from "./Menu.module.css";

export function Menu() {
  const { table, tell, open } = useHere();
  const { code, kind, status, mine, seats, settings } = table;
  const seated = mine.length > 0;
  const can = (right: KindInfo["can"][number]) => kind.can.includes(right);
  const tile = (icon: IconName, label: string, sheet: SheetName) => (
    <Button onClick={() => open(sheet)}>
      <Icon name={icon} />
      {label}
    </Button>
  );
  const link = (icon: IconName, label: string, href: string) => (
    <ButtonLink href={href}>
      <Icon name={icon} />
      {label}
    </ButtonLink>
  );
  function setPace(pace: Pace) {
    prefer({ pace });
    tell({ type: "settings", pace });
  }

  const [own = 0] = mine;
  const mayStepOut = status === "playing" && mine.length === 1 && seats.length > 1 && can("stand_in");
  function stepOut() {
    tell({ type: "stand_in", seat: own, stay_out: true });
    open(null);
  }
  return (
    <>
      <p class={ui.muted}>{[rulesOf(table), kind.note].filter(Boolean).join(". ")}</p>
      <nav class={styles.tiles} aria-label="This table">
        {tile("book", "How to play", "rules")}
        {can("sit") && link("cards", "Lessons", `/learn?table=${code}`)}
        {status !== "lobby" && tile("scores", "Score sheet", "scores")}
        {status !== "lobby" && can("sit") && tile("people", "Players and seats", "players")}
        {status === "lobby" && seated && tile("settings", "Game and rules", "settings")}
        {can("sit") && tile("share", "Invite", "invite")}
        {can("rematch") && table.game_number > 0 && link("history", "Earlier games", `/t/${code}/games`)}
        {can("sit") && tile("screen", "Big screen", "big-screen")}
        {seated && can("seat_link") && tile("qr", "Move to another device", "private-link")}
        {kind.key === "party" && link("people", "The party", `${kind.page}#stay`)}
        {link("home", "Home", "/")}
      </nav>
      <ClubRows route={clubRouteOf(table)} />
      {status === "playing" && seated && (mayStepOut || can("abandon")) && (
        <div class={styles.leaving}>
          {mayStepOut && !seats[own]?.stand_in && <Button onClick={stepOut}>Let a bot play for me</Button>}
          {can("abandon") && <Button onClick={() => open("abandon")}>End this game</Button>}
        </div>
      )}
      {whyNoHints(table) && <p class={cx(ui.muted, ui.small)}>{whyNoHints(table)}</p>}
      {seated && <PacePick value={settings.pace} onChange={setPace} />}
      <Preferences atTable />
    </>
  );
}
