import assert from "node:assert/strict";
import { test } from "node:test";
import { isolated } from "../../src/base/bidi.js";

/** Brackets stand for the isolates, and A and B for a Hebrew and an Arabic word. */
const spelt = (text) =>
  text.replace(/[[\]AB]/g, (sign) => ({ "[": "\u2068", "]": "\u2069", A: "גשם", B: "مطر" })[sign]);

test("right-to-left names are isolated, once", () => {
  for (const [text, expected] of [
    ["rain → “café”, 3", "rain → “café”, 3"],
    ["A → B, B → A2: 93%", "[A] → [B], [B] → [A2]: 93%"],
    ["A, B?", "[A, B?]"],
    ["A 2 B raises “A, b”", "[A 2 B] raises “[A, b]”"],
    ["[A, B] → B", "[A, B] → [B]"],
  ]) {
    assert.equal(isolated(spelt(text)), spelt(expected));
    assert.equal(isolated(spelt(expected)), spelt(expected));
  }
});
