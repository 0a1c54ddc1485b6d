import assert from "node:assert/strict";
import { test } from "node:test";
import { endsIn, holds, isImplied, withEnd, withoutEnd } from "../../src/project/ends.js";
import { findBelief } from "../../src/project/knowledge.js";
import { STRENGTHS } from "../../src/project/strengths.js";

const NAMES = ["a", "b", "c", "d", "e"];
const NOTHING = { beliefs: [], tiers: [] };
const end = (name, side) => ({ name, side, expert: undefined });
const stated = (known) => known.beliefs.filter((belief) => !isImplied(belief, endsIn(known, NAMES)));

test("ends hold together, list no belief, and are taken back one by one in any order", () => {
  const all = [end("a", "root"), end("b", "root"), end("e", "leaf")];
  const said = all.reduce((known, it) => withEnd(known, it, NAMES), NOTHING);
  for (const order of ["012", "021", "102", "120", "201", "210"]) {
    let [known, left] = [said, all];
    for (const i of order) {
      assert.deepEqual(stated(known), []);
      known = withoutEnd(known, all[i], NAMES);
      left = left.filter((it) => it !== all[i]);
      assert.deepEqual(
        all.filter((it) => holds(known, it, NAMES)),
        left,
      );
    }
    assert.deepEqual(known, NOTHING);
  }
});

test("a belief outlasts an end at either of its variables", () => {
  for (const { word, p } of STRENGTHS) {
    for (const it of [end("a", "root"), end("b", "leaf")]) {
      const belief = { from: "a", to: "b", ...p };
      const said = withEnd({ beliefs: [belief], tiers: [] }, it, NAMES);
      assert.equal(stated(said).length, 1, word);
      assert.equal(findBelief(said, belief).reverse, 0, word);
      const { beliefs } = withoutEnd(said, it, NAMES);
      assert.equal(beliefs.length, 1, word);
      if (word !== "possible") assert.deepEqual(beliefs, [belief], word);
    }
  }
});

test("certain beliefs that happen to leave a variable no cause stay what they are", () => {
  const beliefs = NAMES.slice(1).map((to) => ({ from: "a", to, forward: 0, reverse: 0, none: 1 }));
  assert.deepEqual(endsIn({ beliefs, tiers: [] }, NAMES), []);
});
