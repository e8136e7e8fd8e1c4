import type { ComponentChildren } from "preact";
import { Fan } from "../../kit/Fan";
import { useReply } from "../../kit/useReply";
import type { DailyBoard } from "../../protocol";
import { dailyNews } from "../daily/board";
import styles from "./Places.module.css";

/** Everywhere else to go. The tiles flow, so a new place is one more line here. */
export function Places() {
  const { reply: board } = useReply<DailyBoard>("/api/daily", { live: true });
  return (
    <nav class={styles.places} aria-label="More to do">
      <Place href="/daily" tint="sage" title="Daily Deal" detail={dailyNews(board)}>
        <Fan cards="AS AD AC AH" />
      </Place>
      <Place href="/new" tint="sky" title="More games" detail="House rules, and games for one to six">
        <Fan cards="9H QS JK" />
      </Place>
      <Place href="/learn" tint="rose" title="Learn to play" detail="Lessons with June, puzzles and rules">
        <Fan cards="JD JH" />
      </Place>
      <Place href="/history" tint="lilac" title="Your games" detail="Wins, partners and replays">
        <ScorePad />
      </Place>
      <Place href="/party" tint="butter" title="Host a party" detail="Seating and scores, on cards or phones">
        <Fan cards="KC QH KS QD JC" />
      </Place>
      <Place href="/clubs" tint="peach" title="Start a club" detail="One link and standings, all year">
        <Fan cards="TC JC AC" />
      </Place>
    </nav>
  );
}

type PlaceProps = { href: string; tint: string; title: string; detail: string; children: ComponentChildren };

function Place({ href, tint, title, detail, children }: PlaceProps) {
  return (
    <a class={styles.place} href={href} style={{ "--tint": `var(--${tint})` }}>
      <span class={styles.picture}>{children}</span>
      <b>{title}</b> <small>{detail}</small>
    </a>
  );
}

function ScorePad() {
  return (
    <svg class={styles.pad} viewBox="0 0 60 50" aria-hidden="true">
      <rect width="60" height="50" rx="4" />
      <path d="M5 13h50M30 5v40" stroke="var(--red)" opacity=".5" />
      <path d="M8 19v9m4-9v9m4-9v9m4-9v9M5 26l18-5M8 34v9m4-9v9m4-9v9m4-9v9M5 41l18-5" stroke="var(--side-0)" />
      <path d="M38 19v9m4-9v9m4-9v9m4-9v9M35 26l18-5M38 34v9m4-9v9" stroke="var(--side-1)" />
    </svg>
  );
}
