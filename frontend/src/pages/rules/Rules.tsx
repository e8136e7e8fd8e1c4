import { Card } from "../../kit/Card";
import { useReply } from "../../kit/useReply";
import { Waiting } from "../../kit/Waiting";
import "./rules.css";

type Paragraph = { text: string; cards: string[]; ours: boolean };
type Rulebook = { name: string; credit: string; sections: { title: string; paragraphs: Paragraph[] }[] };

/** One game's rules, to stand under a heading of the second level. */
export default function Rules({ game }: { game: string }) {
  const rules = useReply<Rulebook>(`/api/games/${game}/rules`);
  if (!rules.reply) return <Waiting on={rules} />;
  const { sections, credit } = rules.reply;
  return (
    <div class="rules">
      {sections.map(({ title, paragraphs }) => (
        <section key={title} class="stack">
          <h3>{title}</h3>
          {paragraphs.map((paragraph) => (
            <Rule key={paragraph.text} {...paragraph} />
          ))}
        </section>
      ))}
      <footer class="stack muted small">
        {sections.some(({ paragraphs }) => paragraphs.some(({ ours }) => ours)) && (
          <p>“Our ruling” marks what we decided where the published rules are silent.</p>
        )}
        <p>{credit}</p>
        <p>The court figures on the cards are by Adrian Kennard.</p>
      </footer>
    </div>
  );
}

function Rule({ text, cards, ours }: Paragraph) {
  const question = /^[^.]+\?(?= )/.exec(text)?.[0] ?? "";
  return (
    <div class={`rules-rule ${ours ? "ours" : ""} ${cards.length === 1 ? "beside" : ""}`}>
      <p>
        {ours && <b class="rules-ours">Our ruling: </b>}
        {question && <b>{question}</b>}
        {text.slice(question.length)}
      </p>
      {cards.length > 0 && (
        <div class="part-cards">
          {cards.map((card) => (
            <Card key={card} card={card} />
          ))}
        </div>
      )}
    </div>
  );
}
