const MOST_LETTERS = 12;

function lettersOf(text: string): string[] {
  return text.match(/\P{M}(?:\u200d\P{M}|\p{M}|\p{Emoji_Modifier})*/gu) ?? [];
}

/** In Latin letters. A Chinese character, an emoji or an ellipsis is as wide as two. */
export function breadth(text: string): number {
  return lettersOf(text).reduce((sum, letter) => sum + (letter >= "\u2600" || letter === "…" ? 2 : 1), 0);
}

/** The ways to write a name that fit on a plate, best first. */
function formsOf(name: string): string[] {
  const [first = "", ...rest] = name.split(/\s+/);
  const letters = lettersOf(name);
  const head = (count: number) => `${letters.slice(0, count).join("")}…`;
  const initialed = rest.map((word) => (/^\p{L}/u.test(word) ? `${first} ${lettersOf(word)[0]}.` : `${first} ${word}`));
  const cut = letters.map((_, dropped) => head(letters.length - dropped)).slice(0, -3);
  const pieced = letters.map((_, from) => head(3) + letters.slice(from, from + 4).join("")).reverse();
  const whole = rest.filter((word) => breadth(word) > 3);
  return [name, ...initialed, first, ...whole, ...cut, ...pieced].filter((form) => breadth(form) <= MOST_LETTERS);
}

/** Each name as it is, or else shortened to something that is nobody else's. */
export function shortNames(names: string[]): string[] {
  const forms = names.map((name) => (breadth(name) <= MOST_LETTERS ? [name] : formsOf(name)));
  return forms.map((own, seat) => {
    const others = forms.filter((_, other) => other !== seat).flat();
    return own.find((form) => !others.includes(form)) ?? names[seat] ?? "";
  });
}
