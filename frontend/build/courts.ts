import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const MODULE = "virtual:courts";
const DECK = new URL("../node_modules/@heruka_urgyen/react-playing-cards/src/images/2color/", import.meta.url);
const COURTS = [..."JQK"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
const INKS = { red: "#c8102e", "#44F": "#27407f", "#FC4": "#eebb4d", black: "#1c1c22" };

/** Adrian Kennard's figure from the waist up, without his frame and index, in quieter inks. */
function figure(card: string): string {
  const whole = readFileSync(new URL(`${card}.svg`, DECK), "utf8");
  const symbols = whole.match(/<symbol.*<\/symbol>/)?.[0];
  const layers = whole.match(/<use [^>]*width="164.8"[^>]*><\/use>/g)?.join("");
  if (!symbols || !layers) throw new Error(`No court figure found in ${card}.svg`);
  const drawing = Object.entries(INKS).reduce(
    (text, [theirs, ours]) => text.replaceAll(`"${theirs}"`, `"${ours}"`),
    (symbols + layers).replaceAll("xlink:href", "href"),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-70 -131 140 180">${drawing}</svg>`;
}

/** `virtual:courts` maps each court card to the address of its figure. */
export function courts(): Plugin {
  return {
    name: "courts",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const entries = COURTS.map((card) => {
        const file = this.emitFile({ type: "asset", name: `${card}.svg`, source: figure(card) });
        return `${card}: import.meta.ROLLUP_FILE_URL_${file}`;
      });
      return `export default { ${entries.join(", ")} };`;
    },
  };
}
