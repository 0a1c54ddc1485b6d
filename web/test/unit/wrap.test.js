import assert from "node:assert/strict";
import { test } from "node:test";
import { lettersOf, wrap } from "../../src/layout/wrap.js";

const lines = (text, width) => wrap(text, width, (part) => lettersOf(part).length);

test("names break between words, in even lines", () => {
  assert.deepEqual(lines("Lung cancer", 20), ["Lung cancer"]);
  assert.deepEqual(lines("Do you ever drink wine?", 20), ["Do you ever ", "drink wine?"]);
  assert.deepEqual(lines("bill_length_mm", 8), ["bill_", "length_", "mm"]);
  assert.deepEqual(lines("bloodPressure", 9), ["blood", "Pressure"]);
});

test("a long word is broken between letters, and nothing is lost", () => {
  for (const name of ["x".repeat(100), "根蒂".repeat(30), "🇩🇿e\u0301".repeat(20), " a  b ".repeat(9), ""]) {
    const broken = lines(name, 10);
    assert.deepEqual(broken.flatMap(lettersOf), lettersOf(name));
    assert.ok(broken.every((line) => lettersOf(line.trimEnd()).length <= 10));
  }
});
