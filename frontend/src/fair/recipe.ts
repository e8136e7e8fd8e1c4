// The sealed shuffle, as docs/fair-deals.md gives it. Plain HTTP has no `crypto.subtle`, hence the library.

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Proof } from "../protocol";

function digest(key: string, ...parts: (string | number)[]): string {
  return bytesToHex(hmac(sha256, hexToBytes(key), utf8ToBytes(parts.join("|"))));
}

export function sealOf(secret: string): string {
  return bytesToHex(sha256(hexToBytes(secret)));
}

export function firstDealer({ secret, cuts }: Proof): number {
  return Number(BigInt(`0x${digest(secret, cuts.join(), "dealer")}`) % BigInt(cuts.length));
}

export function inDeal({ secret, cuts, pack }: Proof, deal: number): string[] {
  return pack
    .map((card, place) => ({ card, key: digest(secret, cuts.join(), deal, place) }))
    .sort((one, other) => (one.key < other.key ? -1 : 1))
    .map(({ card }) => card);
}

export function handKey(secret: string, deal: number, seat: number): string {
  return digest(secret, "hand", deal, seat).slice(0, 32);
}

const TAG = 32;

function masked(key: string, tag: string, bytes: Uint8Array): Uint8Array {
  let mask = "";
  while (mask.length < 2 * bytes.length) mask += digest(key, tag, mask.length);
  return hexToBytes(mask.slice(0, 2 * bytes.length)).map((byte, at) => byte ^ (bytes[at] ?? 0));
}

/** Without the key, no guess at the cards can be tested. The same cards always lock alike, so they are stored once. */
export function lock(key: string, cards: string[]): string {
  const text = [...cards].sort().join("");
  const tag = digest(key, text).slice(0, TAG);
  return tag + bytesToHex(masked(key, tag, utf8ToBytes(text)));
}

/** Null if they were locked with another key. */
export function unlock(key: string, locked: string): string[] | null {
  const text = String.fromCharCode(...masked(key, locked.slice(0, TAG), hexToBytes(locked.slice(TAG))));
  const cards = text.match(/../g) ?? [];
  return lock(key, cards) === locked ? cards : null;
}
