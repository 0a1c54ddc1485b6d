import assert from "node:assert/strict";
import { test } from "node:test";
import {
  inWholePercents,
  isConstraint,
  LIKELY,
  reversed,
  UNLIKELY,
  withProbability,
} from "../../src/project/distribution.js";
import { disagreementsIn } from "../../src/project/experts.js";
import { findBelief, withBeliefs, withTiersAround } from "../../src/project/knowledge.js";

const total = (p) => p.forward + p.reverse + p.none;

test("a point anywhere, even outside the triangle, gives a distribution and no constraint", () => {
  for (let forward = -2; forward <= 2; forward += 0.07) {
    for (let reverse = -2; reverse <= 2; reverse += 0.07) {
      const p = inWholePercents({ forward, reverse, none: 1 - forward - reverse });
      assert.ok(Math.abs(total(p) - 1) < 1e-12 && !isConstraint(p), JSON.stringify(p));
    }
  }
});

test("setting one probability keeps the ratio of the others", () => {
  assert.deepEqual(withProbability(LIKELY, "none", 0.55), { forward: 0.4, reverse: 0.05, none: 0.55 });
  assert.deepEqual(withProbability({ forward: 1, reverse: 0, none: 0 }, "forward", 0.8), LIKELY);
});

test("a probability that is kept leaves the rest to the third, if there is any", () => {
  const typed = { forward: 0.6, reverse: 0.2, none: 0.2 };
  assert.deepEqual(withProbability(typed, "reverse", 0.3, "forward"), { forward: 0.6, reverse: 0.3, none: 0.1 });
  assert.deepEqual(withProbability(typed, "reverse", 0.6, "forward"), { forward: 0.3, reverse: 0.6, none: 0.1 });
});

test("a path agrees with an arc its way and with no direct link, and no path agrees with no arc", () => {
  const said = (p, kind) => ({ from: "a", to: "b", ...p, kind });
  for (const [direct, path, expected] of [
    [LIKELY, LIKELY, 0],
    [UNLIKELY, LIKELY, 0],
    [UNLIKELY, UNLIKELY, 0],
    [LIKELY, UNLIKELY, 1],
    [reversed(LIKELY), LIKELY, 1],
  ]) {
    assert.equal(disagreementsIn({ beliefs: [said(direct), said(path, "path")] }).length, expected);
  }
});

test("a pair has one belief, whichever end it is told from", () => {
  const known = withBeliefs({ beliefs: [{ from: "a", to: "b", ...LIKELY }], tiers: [] }, [
    { from: "b", to: "a", ...LIKELY },
  ]);
  assert.equal(known.beliefs.length, 1);
  assert.deepEqual(findBelief(known, { from: "a", to: "b" }), {
    from: "a",
    to: "b",
    forward: 0.1,
    reverse: 0.8,
    none: 0.1,
  });
});

test("experts disagree when no state is everyone's likeliest, whichever end they tell it from", () => {
  const ana = { from: "a", to: "b", ...LIKELY, expert: "Ana" };
  for (const [forward, reverse, none, expected] of [
    [0.1, 0.6, 0.3, 0],
    [0.45, 0.45, 0.1, 0],
    [0.8, 0.1, 0.1, 1],
    [0.1, 0.1, 0.8, 1],
  ]) {
    const beliefs = [ana, { from: "b", to: "a", forward, reverse, none }];
    assert.equal(disagreementsIn({ beliefs }).length, expected, JSON.stringify(beliefs));
  }
});

test("tiers around a cause keep the order that was known, and rule out little more than was said", () => {
  const spell = ({ tiers }) => tiers.map((members) => members.join("")).join(" ");
  for (const [before, earlier, later, after] of [
    ["", "ab", "cy", "ab x cy"],
    ["", "", "y", "x y"],
    ["a xbc y", "ab", "cy", "a b x c y"],
    ["a x y", "ab", "cy", "ab x yc"],
    ["a bcy d", "ab", "cy", "a b x cy d"],
  ]) {
    const tiers = before ? before.split(" ").map((members) => [...members]) : [];
    assert.equal(spell(withTiersAround({ beliefs: [], tiers }, "x", [...earlier], [...later])), after);
  }
});
