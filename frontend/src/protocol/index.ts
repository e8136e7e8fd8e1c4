// What the server sends and takes, as docs/protocol.md describes it.
import type { Settings, Trick } from "./generated";

export type * from "./generated";

export type Level = Settings["bots"];
export type Pace = Settings["pace"];
export type Options = Settings["options"];
export type Play = Trick["plays"][number];
