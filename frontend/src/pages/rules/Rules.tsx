import type { ComponentChildren } from "preact";
import { Card } from "../../kit/Card";
import { cx, ui } from "../../kit/ui";
import { useReply } from "../../kit/useReply";
import { Waiting } from "../../kit/Waiting";
import type { GameEntry, Paragraph, RulesPage, Settings } from "../../protocol";
import styles from "./Rules.module.css";

/** One game's rules, to stand under a heading of the second level. With a table's `settings`, its own come first. */
export default function Rules({ game, settings }: { game: string; settings?: Settings }) {
  const rules = useReply<RulesPage>(`/api/games/${game}/rules`);
  const games = useReply<GameEntry[]>(settings ? "/api/games" : null);
  if (!rules.reply) return <Waiting on={rules} />;
  if (settings && !games.reply) return <Waiting on={games} />;
  const entry = games.reply?.find(({ key }) => key === game);
  return (
    <RuleText rules={rules.reply}>{settings && entry && <AtThisTable game={entry} settings={settings} />}</RuleText>
  );
}

export function RuleText({
  rules: { sections, credit },
  children,
}: {
  rules: RulesPage;
  children?: ComponentChildren;
}) {
  return (
    <div class={styles.rules}>
      {children}
      {sections.map(({ title, paragraphs }) => (
        <section key={title} class={ui.stack}>
          <h3>{title}</h3>
          {paragraphs.map((paragraph) => (
            <Rule key={paragraph.text} {...paragraph} />
          ))}
        </section>
      ))}
      <footer class={cx(ui.stack, ui.muted, ui.small)}>
        {sections.some(({ paragraphs }) => paragraphs.some(({ ours }) => ours)) && (
          <p>“Our ruling” marks what we decided where the published rules are silent.</p>
        )}
        <p>{credit}</p>
        <p>The court figures on the cards are by Adrian Kennard, and the faces by Pablo Stanley.</p>
      </footer>
    </div>
  );
}

function AtThisTable({ game, settings: { options, goal } }: { game: GameEntry; settings: Settings }) {
  const changed = game.options.filter(({ key, default: usual }) => key !== "seats" && options[key] !== usual);
  return (
    <section class={cx(ui.stack, styles.here)}>
      <h3>At this table</h3>
      <p>
        <b>{goal}.</b>
      </p>
      {changed
        .filter((option) => option.house_rule)
        .map(({ key, label, help, choices }) => (
          <p key={key}>
            <b>
              {label}: {choices.find(({ value }) => value === options[key])?.label}.
            </b>{" "}
            {help}
          </p>
        ))}
      <p>{changed.length ? "Everything else is as below." : "There are no house rules: it is all as below."}</p>
    </section>
  );
}

function Rule({ text, cards, ours }: Paragraph) {
  const question = /^[^.]+\?(?= )/.exec(text)?.[0] ?? "";
  return (
    <div class={styles.rule} data-ours={ours || undefined} data-cards={cards.length}>
      <p>
        {ours && <b>Our ruling: </b>}
        {question && <b>{question}</b>}
        {text.slice(question.length)}
      </p>
      {cards.length > 0 && (
        <div class={styles.cards} data-surface="felt">
          {cards.map((card, place) => (
            <Card key={place} card={card} />
          ))}
        </div>
      )}
    </div>
  );
}
