import { Card, JokerNames } from "../../kit/Card";
import { cx, ui } from "../../kit/ui";
import { useReply } from "../../kit/useReply";
import { Waiting } from "../../kit/Waiting";
import type { Paragraph, RulesPage, Settings } from "../../protocol";
import styles from "./Rules.module.css";

/** The rules at a table, its own first. They stand under a heading of the second level. */
export default function Rules({ game, code, settings }: { game: string; code?: string; settings?: Settings }) {
  const rules = useReply<RulesPage>(`/api/${code ? `tables/${code}` : `games/${game}`}/rules`, {
    version: JSON.stringify(settings),
  });
  return rules.reply ? <RuleText {...rules.reply} /> : <Waiting on={rules} />;
}

export function RuleText({ sections, credit, jokers }: RulesPage) {
  return (
    <div class={styles.rules}>
      {sections.map(({ title, paragraphs }) => (
        <section key={title} class={ui.stack} data-here={title === "At this table" || undefined}>
          <h3>{title}</h3>
          <JokerNames.Provider value={jokers}>
            {paragraphs.map((paragraph) => (
              <Rule key={paragraph.text} {...paragraph} />
            ))}
          </JokerNames.Provider>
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
