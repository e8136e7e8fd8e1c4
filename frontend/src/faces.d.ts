declare module "virtual:faces" {
  type Drawing = { key: string; label: string; url: string };
  export const people: Drawing[];
  /** Each one's key is its name. */
  export const bots: Drawing[];
}
