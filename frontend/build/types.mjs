// Writes the server's messages and replies as TypeScript. With --check, fails if what is committed is stale.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const FILE = "src/protocol/generated.ts";
const PYTHON = process.platform === "win32" ? "../.venv/Scripts/python" : "../.venv/bin/python";

const schema = JSON.parse(execFileSync(PYTHON, ["-m", "euchre_site.page_schema"], { encoding: "utf8" }));
const compiled = await compile({ type: "object", ...schema }, "Protocol", {
  additionalProperties: false,
  bannerComment: "// Generated from the server's structs by `npm run types`. Do not edit.",
  unreachableDefinitions: true,
  style: { printWidth: 120 },
});
const types = compiled
  .replace(/^export interface Protocol \{\}\n/m, "")
  .replace(/( \*\n)? \* This interface was referenced by.*\n.*\n/g, "")
  .replaceAll("/**\n */\n", "");

if (!process.argv.includes("--check")) writeFileSync(FILE, types);
else if (readFileSync(FILE, "utf8") !== types) {
  console.error(`${FILE} no longer matches the server. Run: npm run types`);
  process.exit(1);
}
