import assert from "node:assert/strict";
import { test } from "node:test";
import { majorMarks } from "../../src/canvas/tags.js";
import { shortName } from "../../src/project/experts.js";

test("no two experts have the same short name", () => {
  for (const [names, expected] of [
    ["Anna,Andrew,Ben", "Ann,And,B"],
    ["Ana,Ann,Anna,Abe", "Ana,Ann,Anna,Ab"],
    ["Expert 2,Expert 3,You", "E2,E3,Y"],
    ["Dr Lee,Dr Lo,Dr Kim", "Dr Le,Dr Lo,DK"],
  ]) {
    const all = names.split(",");
    assert.equal(all.map((name, i) => shortName(name, all.toSpliced(i, 1))).join(), expected);
  }
});

test("a shortened tag has a bar only between marks", () => {
  const markOf = (text) => ({ text, isMinor: /[A-Z]/.test(text), isDivider: text === "|" });
  const shortened = (tag) => majorMarks(tag.split(" ").map(markOf)).map(({ text }) => text);
  assert.deepEqual(shortened("A ✓ | B"), ["✓"]);
  assert.deepEqual(shortened("A | B | C never"), ["never"]);
  assert.deepEqual(shortened("A ✓ | B | C never | D | E"), ["✓", "|", "never"]);
});
