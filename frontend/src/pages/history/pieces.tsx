import type { ComponentChildren } from "preact";
import "./history.css";

type MeterProps = { label: ComponentChildren; value: string; note?: string; children: ComponentChildren };

/** One line of a `history-meters` list: a figure in words, and drawn on a track by the children. */
export function Meter({ label, value, note, children }: MeterProps) {
  return (
    <li>
      <p class="history-reading">
        <b>{label}</b> <span>{value}</span>
      </p>
      <div class="history-track">{children}</div>
      {note && <p class="muted small">{note}</p>}
    </li>
  );
}

export function NothingYet({ what }: { what: string }) {
  return (
    <div class="panel stack">
      <p>Finish a hand in this browser, and your {what} will show here.</p>
      <a class="button primary" href="/">
        Find a game
      </a>
    </div>
  );
}
