// Runs the page's own cutting, noting and checking for `devices.py`: one JSON request a line, and one reply.

import { createHash } from "node:crypto";
import { createInterface } from "node:readline";
import { runnerImport } from "../../frontend/node_modules/vite/dist/node/index.js";

const source = "/src/fair/";
const files = ["Cutter", "Witness", "notebook", "evidence", "checking"];
const whole = {
  name: "whole",
  resolveId: (id) => (id === "whole" ? id : null),
  load: (id) => (id === "whole" ? files.map((file) => `export * from "${source}${file}.ts";`).join("") : null),
};
const { module: fair } = await runnerImport("whole", { configFile: false, plugins: [whole], logLevel: "silent" });

const storage = {
  getItem(key) {
    return this[key] ?? null;
  },
  setItem(key, text) {
    this[key] = text;
  },
  removeItem(key) {
    delete this[key];
  },
};
const devices = {};

let drawn = 0;
crypto.getRandomValues = (bytes) => createHash("sha256").update(`${drawn++}`).digest().subarray(0, bytes.length);

const requests = {
  seed() {
    drawn = 0;
  },
  load(device, { code }) {
    device.sent = [];
    const send = (message) => new Promise((ok, refused) => device.sent.push({ message, ok, refused }));
    Object.assign(device, { cutter: new fair.Cutter(send), witness: new fair.Witness(code) });
  },
  table(device, { table, fresh }) {
    device.sent = [];
    device.cutter.follow(table, fresh, false);
    device.witness.follow(table);
    return device.sent.map(({ message }) => message);
  },
  answers(device, { accepted }) {
    for (const [place, yes] of accepted.entries()) device.sent[place][yes ? "ok" : "refused"]();
  },
  check(_, { code, game, proof }) {
    const evidence = fair.evidenceOf(proof, fair.notesOf(code, game));
    return { evidence, findings: fair.check(evidence) };
  },
  judge: (_, { evidence }) => fair.check(evidence),
  stored: () => ({ ...localStorage }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  devices[request.device] ??= { storage: Object.create(storage) };
  Object.defineProperty(globalThis, "localStorage", { value: devices[request.device].storage, configurable: true });
  const reply = requests[request.do](devices[request.device], request);
  await new Promise(setImmediate);
  console.log(JSON.stringify(reply ?? null));
}
