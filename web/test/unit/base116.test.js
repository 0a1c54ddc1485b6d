import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { fromBase116, toBase116 } from "../../src/engine/base116.js";

const scrambled = (length) => new Uint8Array(createHash("shake256", { outputLength: length }).update("").digest());

test("bytes of any length come back as they were", () => {
  for (const length of [...Array(20).keys(), 10_000]) {
    for (const bytes of [scrambled(length), new Uint8Array(length), new Uint8Array(length).fill(255)]) {
      assert.deepEqual(fromBase116(toBase116(bytes)), bytes);
    }
  }
});

test("the text is a sixth longer in UTF-8, and needs no escape in an inline script", () => {
  const text = toBase116(scrambled(60_000));
  assert.equal(Buffer.byteLength(text), 70_001);
  assert.equal(new Set(text).size, 116);
  for (const unsafe of '"\\<\0\n\r') assert.ok(!text.includes(unsafe), JSON.stringify(unsafe));
});
