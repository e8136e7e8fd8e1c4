import { useMemo, useState } from "preact/hooks";
import { Button, ButtonLink } from "../kit/Button";
import { download } from "../kit/download";
import { Icon, type IconName } from "../kit/Icon";
import { LinkRow, List } from "../kit/LinkRow";
import { Sheet } from "../kit/Sheet";
import { cx, ui } from "../kit/ui";
import { useReply } from "../kit/useReply";
import { useTask } from "../kit/useTask";
import { Refusal } from "../kit/Waiting";
import { counted, isolated, listed } from "../kit/words";
import type { Evidence, Proof } from "../protocol";
import { check, type Findings } from "./checking";
import styles from "./DealCheck.module.css";
import { evidenceOf, isReadable } from "./evidence";
import { notesOf } from "./notebook";

const FAULTS_SHOWN = 12;
const MARKS: Record<Findings["verdict"], IconName> = {
  sound: "check",
  sealed: "check",
  unsure: "eye",
  differs: "close",
};

function failing(fault: string): { findings: Findings } {
  const title = "These deals do not check out";
  return { findings: { verdict: "differs", title, faults: [fault], doubts: [], checked: [] } };
}

type Props = {
  code: string;
  game: number;
  label?: string;
  /** By seat, in the last hand. */
  names?: string[];
  /** Why the game has no proof, where that is known without asking. */
  noProof?: string | null;
};

/** A game that is over, checked against what this browser saw of it: one line, which opens the particulars. */
export default function DealCheck({ code, game, label, names, noProof }: Props) {
  const path = `/api/tables/${code}/games/${game}/proof`;
  const { reply: proof, error, again } = useReply<Proof>(noProof ? null : path, { live: true });
  const lacking = noProof || (error?.code === "no_proof" && error.message);
  const [open, setOpen] = useState(false);
  const result = useMemo((): { findings: Findings; evidence?: Evidence } | undefined => {
    const notes = notesOf(code, game);
    if (lacking && notes.seal) return failing("The server sealed this game, and now gives no proof.");
    if (!proof) return;
    if (!isReadable(proof)) return failing("The server’s proof is not in the stated form.");
    const evidence = evidenceOf(proof, notes);
    return { findings: check(evidence), evidence };
  }, [proof, lacking]);

  const verdict = result?.findings.verdict;
  const mark = (
    <span class={styles.mark} data-verdict={verdict}>
      <Icon name={verdict ? MARKS[verdict] : "cards"} />
    </span>
  );
  const row = result
    ? {
        title: result.findings.title,
        detail: label ?? (verdict === "differs" ? "See what differs" : "See what this device checked"),
        onClick: () => setOpen(true),
      }
    : lacking
      ? { title: "No proof for these deals", detail: lacking, href: "/fair" }
      : error
        ? { title: "These deals are not checked yet", detail: error.message, onClick: again }
        : { title: "Checking these deals…", detail: label ?? "On this device", href: "/fair" };
  return (
    <div data-part="deal-check" data-verdict={verdict}>
      <List>
        <LinkRow picture={mark} {...row} />
      </List>
      {open && result && (
        <Sheet title={result.findings.title} onClose={() => setOpen(false)}>
          <Particulars {...result} game={game} names={names} />
        </Sheet>
      )}
    </div>
  );
}

type ParticularsProps = Pick<Props, "game" | "names"> & { findings: Findings; evidence?: Evidence };

function Particulars({ findings, evidence, game, names }: ParticularsProps) {
  const { faults, doubts, checked } = findings;
  const { run, busy, error } = useTask();
  const file = () => new Blob([JSON.stringify(evidence, null, 1)], { type: "application/json" });
  const lines = (texts: string[], verdict: Findings["verdict"]) =>
    texts.map((text) => (
      <li key={text}>
        <span class={styles.mark} data-verdict={verdict}>
          <Icon name={verdict === "unsure" ? "minus" : MARKS[verdict]} />
        </span>
        {text}
      </li>
    ));
  return (
    <>
      {names && faults.some((fault) => fault.includes("seat ")) && (
        <p class={cx(ui.muted, ui.small)}>
          At the end, {listed(names.map((name, seat) => `${isolated(name)} had seat ${seat + 1}`))}.
        </p>
      )}
      <ul class={styles.findings} data-part="findings">
        {lines(faults.slice(0, FAULTS_SHOWN), "differs")}
        {lines(checked, "sound")}
        {lines(doubts, "unsure")}
      </ul>
      {faults.length > FAULTS_SHOWN && <p>There is more: {counted(faults.length, "difference")} in all.</p>}
      <p class={cx(ui.muted, ui.small)}>
        {faults.length
          ? "Save the proof, and show it to the other players and to whoever runs this server."
          : "The server seals a secret before each game and shows it afterward, so your device can work the deals out again."}
      </p>
      {evidence && (
        <Button aria-busy={busy} onClick={() => run(() => download(file(), `euchre-proof-game-${game}.json`))}>
          <Icon name="download" /> Save the proof
        </Button>
      )}
      <Refusal text={error} />
      <ButtonLink kind="quiet" href="/fair">
        What this proves
      </ButtonLink>
    </>
  );
}
