import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../../kit/Icon";
import { me } from "../../kit/me";
import { Panel, Tag } from "../../kit/Panel";
import { cx, ui } from "../../kit/ui";
import { withNames } from "../../kit/words";
import type { Explanation, PlayedLine, Question, View } from "../../protocol";
import { type Cast, seatedAt } from "../../table/game/cast";
import { Cards } from "../study/Cards";
import { OpenTable } from "../study/OpenTable";
import styles from "./Explained.module.css";
import { Played } from "./Played";
import { headline, scored } from "./verdicts";

type Props = { question: Question; explanation: Explanation; children: ComponentChildren };

/** The answer, why it is the answer, and each choice played out in one layout. `children` lead on. */
export function Explained({ question: { table, level }, explanation, children }: Props) {
  const { action, verdict, is_proven, is_real_deal, shows_cost, did, grounds, layout, lines } = explanation;
  const [view, cast] = [table.view as View, seatedAt(table)];
  const seats = cast.members.map(({ name, face, bot, ring }) => ({
    ...{ name, face: bot ? face : me().face, ring },
    role: bot ? ("bot" as const) : ("person" as const),
  }));
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const tags = (line: PlayedLine) => (
    <>
      {line === lines[0] ? <Tag bright>{is_proven ? "Best" : "Sharp’s choice"}</Tag> : is_proven && <Tag>Worse</Tag>}{" "}
      {line.action === action ? <Tag>Your answer</Tag> : line.action === did && <Tag>In the game</Tag>}
    </>
  );
  return (
    <>
      <section class={styles.verdict} data-verdict={verdict} data-part="verdict">
        <h2 ref={heading} tabIndex={-1}>
          <Icon name={verdict === "wrong" ? "close" : "check"} /> {headline(explanation)}
        </h2>
        {!is_proven && <p>This is a judgment, not a proof.</p>}
        {lines.map((line) => (
          <div key={line.action} class={styles.choice} data-part="choice">
            {line.card && <Cards cards={[line.card]} />}
            <div>
              <p>
                <b>{line.label}.</b> {tags(line)}
              </p>
              <p>{line.reason}</p>
              {line.proven && (
                <p class={styles.proven}>
                  <b>{line.proven}</b> {withNames(line.detail, cast.names)}
                </p>
              )}
            </div>
          </div>
        ))}
      </section>
      <section class={ui.stack}>
        <h2>{level || !is_real_deal ? "One way the cards can lie" : "How the cards lay"}</h2>
        {!level && !is_real_deal && (
          <p>The weaker choice got away with it in the real deal. From your seat, this one looks just the same.</p>
        )}
        {!shows_cost && lines.length > 1 && (
          <p>Sharp’s choice does no better in this deal. It goes by the average of many.</p>
        )}
        <OpenTable
          frame={layout}
          dealt={layout}
          seats={seats}
          names={cast.names}
          bottom={Number(view.seat)}
          isScored={false}
        />
        {lines.map((line) => (
          <Line key={line.action} line={line} first={view.taken.length + 1} cast={cast}>
            {tags(line)}
          </Line>
        ))}
      </section>
      <section class={ui.stack} data-part="grounds">
        <h2>{is_proven ? "Why it is certain" : "How sure is this?"}</h2>
        <p>{grounds}</p>
      </section>
      <div class={styles.onward}>{children}</div>
    </>
  );
}

type LineProps = { line: PlayedLine; first: number; cast: Cast; children: ComponentChildren };

function Line({ line, first, cast, children }: LineProps) {
  const { label, bidding, tricks, outcome } = line;
  return (
    <Panel as="article" class={styles.line} data-part="line">
      <h3>
        {label} {children}
      </h3>
      {bidding.length > 0 && <p>{withNames([...bidding, ""].join(". "), cast.names)}</p>}
      {tricks.length > 0 && <Played tricks={tricks} first={first} cast={cast} />}
      <p>
        <b>{scored(line, cast)}</b>{" "}
        <span class={cx(ui.muted, ui.small)}>{withNames(outcome, cast.names).replace(/([a-z,] )You\b/g, "$1you")}</span>
      </p>
    </Panel>
  );
}
