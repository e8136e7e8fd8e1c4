import { useRef, useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { dealName } from "../../kit/days";
import { Icon } from "../../kit/Icon";
import { Panel } from "../../kit/Panel";
import { cx, ui } from "../../kit/ui";
import { signed } from "../../kit/words";
import type { DailyBoard, DailyResult } from "../../protocol";
import { copyFrom } from "../../table/device";
import { rankOf } from "./board";
import styles from "./Share.module.css";

/** The line holds no card and no single hand's result. */
export function Share({ board, mine }: { board: DailyBoard; mine: DailyResult }) {
  const field = useRef<HTMLInputElement>(null);
  const [news, setNews] = useState("");
  // The address that others can reach, which is not always the one in this browser's bar.
  const address = document.querySelector<HTMLMetaElement>('meta[property="og:url"]')?.content;
  const streak = board.streak > 1 ? `, ${board.streak} days in a row` : "";
  const margin = mine.margin ? signed(mine.margin) : "even";
  const text = `Euchre Daily Deal, ${dealName(board.date)}: ${margin}, ${rankOf(mine, board)}${streak}. ${address}`;
  const copy = async (event: Event) => {
    const button = event.currentTarget as HTMLElement;
    const copied = field.current && (await copyFrom(field.current));
    button.focus();
    setNews(copied ? "Copied." : "Press and hold the line to copy it.");
  };
  return (
    <Panel as="section">
      <h2>Tell your friends</h2>
      <p class={styles.line}>{text}</p>
      <span class={ui.unseen} aria-hidden="true">
        <input ref={field} tabIndex={-1} readOnly value={text} />
      </span>
      <div class={ui.pair}>
        <Button onClick={copy}>
          <Icon name="copy" /> Copy
        </Button>
        {"share" in navigator && (
          <Button onClick={() => navigator.share({ text }).catch(() => {})}>
            <Icon name="share" /> Share
          </Button>
        )}
      </div>
      <p class={cx(ui.muted, ui.small)} role="status">
        {news || "It gives nothing away about the cards."}
      </p>
    </Panel>
  );
}
