import assert from "node:assert/strict";
import { test } from "node:test";
import { arcsLeading } from "../../src/project/arcsLeading.js";
import { isConstraint, LIKELY, UNLIKELY } from "../../src/project/distribution.js";
import { endsIn, withEnd } from "../../src/project/ends.js";
import { inLikelierDirection, withBeliefs } from "../../src/project/knowledge.js";
import { asStrongFor } from "../../src/project/strengths.js";
import { compareWithTruth } from "../../src/project/truth.js";
import { beliefRows } from "../../src/questionnaire/answers.js";

const arc = ([from, to, lag]) => ({ from, to, ...(lag && { lag: Number(lag) }) });
const likely = (spelt) => ({ ...arc(spelt), ...asStrongFor(LIKELY, arc(spelt)) });

test("each lag and direction is a belief of its own, which is never turned and is no rule", () => {
  const known = withBeliefs({ beliefs: [], tiers: [] }, ["ab", "ba", "ab1", "ba1", "ab2"].map(likely));
  assert.equal(known.beliefs.length, 4);
  assert.ok(!known.beliefs.some(isConstraint));
  const doubted = { ...arc("ab1"), forward: 0.1, reverse: 0.8, none: 0.1 };
  assert.deepEqual(inLikelierDirection(doubted), { ...doubted, reverse: 0, none: 0.9 });
  assert.deepEqual(asStrongFor(UNLIKELY, { lag: 1 }), { forward: 0.2, reverse: 0, none: 0.8 });
  assert.deepEqual(asStrongFor(likely("ab1"), {}), LIKELY);
});

test("a variable with no cause within a step may have earlier ones", () => {
  const [names, end] = [["a", "b", "c"], { name: "a", side: "root", expert: undefined }];
  const known = withEnd({ beliefs: ["ba1", "ab1"].map(likely), tiers: [] }, end, names);
  assert.deepEqual(endsIn(known, names), [end]);
  assert.deepEqual(known.beliefs[0], likely("ba1"));
});

test("an arc at the wrong lag is extra", () => {
  const marks = compareWithTruth(["ab1", "ba2"].map(arc), ["ab1", "ba1"].map(arc)).map(({ mark, lag }) => mark + lag);
  assert.deepEqual(marks, ["right1", "extra2", "missing1"]);
});

test("an effect does not run back to its cause, nor through what is adjusted for", () => {
  const arcs = ["ab1", "bc2", "ca1", "ad1", "dc1", "be1"].map(arc);
  assert.deepEqual(arcsLeading(arcs, "a", "c", ["d"]), ["ab1", "bc2"].map(arc));
});

test("an expert who denies any effect denies it at every lag", () => {
  const answers = { "0.effect": "none", "0.none.kind": "direct", "0.none.strength": "never" };
  const [rows] = beliefRows([arc("ab")], answers, 1);
  assert.deepEqual(
    rows.map((row) => row[0] + row[1] + row.at(-1)),
    ["ab0", "ab1", "ba1"],
  );
});
