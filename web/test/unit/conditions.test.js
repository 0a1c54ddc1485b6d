import assert from "node:assert/strict";
import { test } from "node:test";
import { followedConditions } from "../../src/project/conditions.js";

const file = {};
const work = (name, states, data = { file }) => ({ data, table: { variables: [{ name, states }] } });
const before = { ...work("age", ["< 40", "≥ 40"]), conditions: [{ variable: "age", state: "< 40", mode: "observe" }] };
const followed = (after, renames = []) =>
  followedConditions(before, after, new Map(renames)).map(({ variable, state }) => `${variable}: ${state}`);

test("conditions follow a renamed variable or state, and no other change of states", () => {
  assert.deepEqual(followed(work("years", ["< 40", "≥ 40"]), [["age", "years"]]), ["years: < 40"]);
  assert.deepEqual(followed(work("age", ["≥ 40", "young"])), ["age: young"]);
  assert.deepEqual(followed(work("age", ["< 40", "old"])), ["age: < 40"]);
  assert.deepEqual(followed(work("age", ["< 50", "≥ 50"])), ["age: < 40"]);
  assert.deepEqual(followed(work("age", ["unknown", "≥ 40"], { file: {} })), ["age: < 40"]);
});
