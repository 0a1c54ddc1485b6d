import assert from "node:assert/strict";
import { test } from "node:test";
import { changedQuestion, renamedQuestions } from "../../src/project/questions.js";
import { newNames, newStateNames } from "../../src/project/recipe.js";

/** A table of one column, whose states are given as names with the values that they hold. */
const table = (name, states) => ({
  columns: [
    { recipe: { source: "age", name }, states: Object.entries(states).map(([name, values]) => ({ name, values })) },
  ],
});
const BINS = { "< 40": ["< 40"], "≥ 40": ["≥ 40"] };
const work = {
  conditions: [{ variable: "age", state: "< 40", mode: "observe" }],
  effects: [
    { cause: "age", outcome: "pay", from: "< 40", to: "≥ 40" },
    { cause: "pay", outcome: "age", state: "< 40" },
  ],
};

test("questions and conditions follow a renamed variable or state, and no other change of states", () => {
  const before = table("age", BINS);
  for (const [after, variable, low, high] of [
    [table("years", BINS), "years", "< 40", "≥ 40"],
    [table("age", { "≥ 40": ["≥ 40"], young: ["< 40"] }), "age", "young", "≥ 40"],
    [table("years", { "< 40": ["< 40"], old: ["≥ 40"] }), "years", "< 40", "old"],
    [table("age", { "< 50": ["< 50"], "≥ 50": ["≥ 50"] }), "age", "< 40", "≥ 40"],
    [table("age", { any: ["< 40", "≥ 40"] }), "age", "< 40", "≥ 40"],
  ]) {
    assert.deepEqual(renamedQuestions(work, newNames(before, after), newStateNames(before, after)), {
      conditions: [{ variable, state: low, mode: "observe" }],
      effects: [
        { cause: variable, outcome: "pay", from: low, to: high, state: undefined },
        { cause: "pay", outcome: variable, from: undefined, to: undefined, state: low },
      ],
    });
  }
});

test("a subgroup, a mediator and an instrument follow their new names", () => {
  const ends = { cause: "x", outcome: "y", from: undefined, to: undefined, state: undefined };
  const effects = [{ ...ends, among: "a", amongState: "low", through: "m", instrument: "z" }];
  const names = new Map(["a", "m", "z"].map((name) => [name, name.toUpperCase()]));
  assert.deepEqual(renamedQuestions({ effects }, names, new Map([["A", new Map([["low", "least"]])]])).effects, [
    { ...ends, among: "A", amongState: "least", through: "M", instrument: "Z" },
  ]);
});

test("the treated follow a new cause, and a new end gives up its other part", () => {
  const asked = { cause: "x", outcome: "y", among: "a", amongState: "low", through: "m", instrument: "z" };
  for (const [question, changes, lost] of [
    [asked, { cause: "w" }, {}],
    [asked, { cause: "m" }, { through: undefined }],
    [asked, { outcome: "z" }, { instrument: undefined }],
    [asked, { cause: "a" }, { among: undefined, amongState: undefined }],
    [{ ...asked, among: "x" }, { outcome: "w" }, {}],
    [{ ...asked, among: "x" }, { cause: "w" }, { among: "w", amongState: undefined }],
  ]) {
    assert.deepEqual(changedQuestion(question, changes), { ...question, ...changes, ...lost });
  }
});
