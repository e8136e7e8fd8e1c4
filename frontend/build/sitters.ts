import type { Options } from "@dicebear/open-peeps";

type Part<Name extends keyof Options> = NonNullable<Options[Name]> extends (infer One)[] ? One : never;
export type Sitter = {
  /** Stored with people, so never change one. */
  key: string;
  /** For a screen reader. */
  label: string;
  head: Part<"head">;
  skin: keyof typeof SKINS;
  face?: Part<"face">;
  beard?: Part<"facialHair">;
  glasses?: Part<"accessories">;
  /** For the few heads whose hair has a color of its own, which is otherwise gray. */
  hair?: string;
  /** For the rest. */
  ink?: string;
};

export const SKINS = { fair: "ffdbb4", light: "edb98a", tan: "d08b5b", brown: "ae5d29", dark: "82533a" };
const [BLOND, RED, BROWN] = ["ecc879", "c4622d", "b58143"];
const [CHESTNUT, AUBURN, SANDY, STEEL] = ["5e3a1e", "9c4218", "a87a2c", "6d6a6a"];

// biome-ignore format: a line each
export const BOTS: Omit<Sitter, "label">[] = [
  { key: "Hank", head: "noHair1", skin: "fair", beard: "moustache4", face: "calm" },
  { key: "June", head: "grayBun", skin: "light", glasses: "glasses4" },
  { key: "Dale", head: "hatHip", skin: "brown", beard: "full", face: "calm" },
  { key: "Opal", head: "grayMedium", skin: "dark", glasses: "glasses3" },
  { key: "Walt", head: "grayShort", skin: "light", glasses: "glasses", face: "calm" },
  { key: "Ruth", head: "bangs", skin: "fair", glasses: "glasses2", hair: RED },
  { key: "Earl", head: "noHair3", skin: "tan", beard: "goatee1" },
];

// biome-ignore format: a line each
export const PEOPLE: Sitter[] = [
  { key: "bob", label: "Bob with bangs", head: "mediumBangs", skin: "fair" },
  { key: "afro", label: "Afro", head: "afro", skin: "brown" },
  { key: "blond", label: "Blond hair with bangs", head: "bangs", skin: "fair", hair: BLOND },
  { key: "pomp", label: "Swept hair and glasses", head: "pomp", skin: "light", glasses: "glasses2", ink: CHESTNUT },
  { key: "knots", label: "Bantu knots", head: "bantuKnots", skin: "dark", face: "cute" },
  { key: "gray-bun", label: "Gray bun", head: "grayBun", skin: "fair" },
  { key: "beard", label: "Short hair and a beard", head: "short1", skin: "tan", beard: "full2" },
  { key: "hijab", label: "Hijab", head: "hijab", skin: "tan", face: "calm" },
  { key: "gray", label: "Short gray hair", head: "grayShort", skin: "fair" },
  { key: "long", label: "Long brown hair", head: "long", skin: "light", ink: CHESTNUT },
  { key: "beanie", label: "Knit hat", head: "hatBeanie", skin: "fair", face: "calm" },
  { key: "curls", label: "Long curls", head: "longCurly", skin: "tan" },
  { key: "flat-top", label: "Flat top", head: "flatTop", skin: "dark" },
  { key: "silver", label: "Silver hair and glasses", head: "grayMedium", skin: "fair", glasses: "glasses" },
  { key: "turban", label: "Turban", head: "turban", skin: "tan", beard: "full3" },
  { key: "buns", label: "Two red buns", head: "buns", skin: "fair", face: "smileTeethGap", ink: AUBURN },
  { key: "bald", label: "Bald with glasses", head: "noHair2", skin: "light", glasses: "glasses3" },
  { key: "cornrows", label: "Cornrows", head: "cornrows", skin: "brown", hair: CHESTNUT, face: "calm" },
  { key: "red", label: "Red hair", head: "medium2", skin: "fair", face: "cute", ink: AUBURN },
  { key: "sandy", label: "Short sandy hair", head: "short4", skin: "fair", hair: BLOND },
  { key: "long-afro", label: "Big afro", head: "longAfro", skin: "dark" },
  { key: "mustache", label: "Mustache", head: "short2", skin: "light", beard: "moustache1", ink: CHESTNUT },
  { key: "bun", label: "Bun and glasses", head: "bun", skin: "tan", glasses: "glasses5" },
  { key: "locs", label: "Locs", head: "dreads1", skin: "brown" },
  { key: "straight", label: "Straight hair", head: "mediumStraight", skin: "light", face: "calm" },
  { key: "shades", label: "Sunglasses", head: "short3", skin: "fair", glasses: "sunglasses", ink: AUBURN },
  { key: "gray-beard", label: "Gray hair and a goatee", head: "grayShort", skin: "dark", beard: "goatee2" },
  { key: "long-bangs", label: "Long fair hair", head: "longBangs", skin: "fair", ink: SANDY },
  { key: "bald-beard", label: "Bald with a beard", head: "noHair1", skin: "fair", beard: "full4" },
  { key: "brown", label: "Brown hair and glasses", head: "mediumBangs2", skin: "light", glasses: "glasses4", hair: BROWN },
  { key: "steel", label: "Gray bob", head: "medium1", skin: "brown", ink: STEEL },
  { key: "grandpa", label: "Thin hair and glasses", head: "noHair3", skin: "fair", glasses: "glasses2" },
  { key: "top-knot", label: "Top knot", head: "bun2", skin: "brown", face: "cute" },
  { key: "short", label: "Short brown hair", head: "short5", skin: "fair", face: "smileTeethGap", ink: CHESTNUT },
  { key: "mohawk", label: "Mohawk", head: "mohawk", skin: "tan", hair: RED },
];
