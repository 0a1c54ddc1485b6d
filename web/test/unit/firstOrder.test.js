import assert from "node:assert/strict";
import { test } from "node:test";
import { soundsEarly, tiersOf } from "../../src/project/firstOrder.js";

test("the tiers say no more than was answered", () => {
  const spell = (order) =>
    tiersOf(order, [..."abcd"])
      .map((tier) => tier.join(""))
      .join(" ");
  assert.equal(spell({ first: ["b"] }), "b acd");
  assert.equal(spell({ first: ["b"], outcome: "c", rest: "before" }), "b ad c");
  assert.equal(spell({ first: ["b"], outcome: "c", rest: "after" }), "b c ad");
  assert.equal(spell({ first: ["b"], outcome: "c", rest: "mixed" }), "b adc");
  assert.equal(spell({ first: ["c"], outcome: "c", rest: "before" }), "abd c");
  assert.equal(spell({ first: [..."abd"], outcome: "c" }), "abd c");
  assert.equal(spell({ first: [], outcome: "c", rest: "mixed" }), "");
  assert.equal(spell({ first: [..."abcd"] }), "");
});

test("likely columns are told by whole words", () => {
  const likely = ["Age", "age2", "mother_age", "AgeYears", "SEX", "Study site", "birth.year"];
  assert.deepEqual([...likely, "wage", "stage", "parasite", "smokeyrs", "Essex"].filter(soundsEarly), likely);
});
