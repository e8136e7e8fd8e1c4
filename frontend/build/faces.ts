import { createHash } from "node:crypto";
import { createAvatar } from "@dicebear/core";
import * as openPeeps from "@dicebear/open-peeps";
import type { Plugin } from "vite";
import { BOTS, PEOPLE, type Sitter, SKINS } from "./sitters";

const MODULE = "virtual:faces";
const SHIRTS = ["e78276", "8fa7df", "ffcf77", "78c7a0", "c9a0dc", "9ddadb"];
const SIZE = 704;

/** One file holds all three moods side by side, and `#glad` or `#glum` picks one. They compress to little more than one. */
function portrait(
  { head, skin, face = "smile", beard, glasses, hair, ink = "000" }: Omit<Sitter, "label">,
  place: number,
): string {
  const moods = Object.entries({ usual: face, glad: "smileBig", glum: "concerned" } as const).map(
    ([mood, look], at) => {
      const whole = createAvatar(openPeeps, {
        head: [head],
        face: [look],
        facialHair: beard && [beard],
        facialHairProbability: beard ? 100 : 0,
        accessories: glasses && [glasses],
        accessoriesProbability: glasses ? 100 : 0,
        maskProbability: 0,
        skinColor: [SKINS[skin]],
        clothingColor: [SHIRTS[place % SHIRTS.length] as string],
        headContrastColor: [hair ?? "e8e1e1"],
      }).toString();
      const drawing = /<g mask="[^"]*">(.*)<\/g><\/svg>/.exec(whole)?.[1];
      if (!drawing) throw new Error(`No drawing found for ${head}`);
      // Most hair is drawn in the same ink as the head's outline, so the two take a color together.
      const dyed = drawing.replace(/<g transform="matrix.*?(?=<g transform="translate\(315)/, (part) =>
        part.replaceAll("#000", `#${ink}`),
      );
      const view = `<view id="${mood}" viewBox="${at * SIZE} 0 ${SIZE} ${SIZE}"/>`;
      return `${view}<svg x="${at * SIZE}" width="${SIZE}" height="${SIZE}" viewBox="45 20 680 680">${dyed}</svg>`;
    },
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${SIZE} ${SIZE}" fill="none">${moods.join("")}</svg>`;
}

/** `virtual:faces` lists the faces, each a file of its own. They share one hash, which keeps the list small. */
export function faces(): Plugin {
  return {
    name: "faces",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const portraits = new Map([...BOTS, ...PEOPLE].map((sitter, place) => [sitter.key, portrait(sitter, place)]));
      const hash = createHash("sha256")
        .update([...portraits.values()].join())
        .digest("hex")
        .slice(0, 8);
      const listed = ({ key, label = key }: { key: string; label?: string }) => {
        const fileName = `assets/face-${key}-${hash}.svg`;
        this.emitFile({ type: "asset", fileName, source: portraits.get(key) });
        return { key, label, url: this.environment.config.base + fileName };
      };
      return `export const bots = ${JSON.stringify(BOTS.map(listed))}, people = ${JSON.stringify(PEOPLE.map(listed))};`;
    },
  };
}
