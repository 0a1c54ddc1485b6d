import assert from "node:assert/strict";
import { test } from "node:test";
import { projected } from "../../src/project/givenGraph.js";

test("a variable that is left out still carries an effect, or confounds one", () => {
  const arcs = ["ux", "uv", "vy", "xm", "my", "yz"].map(([from, to]) => ({ from, to }));
  const spell = (names) =>
    Object.values(projected(arcs, [...names])).map((pairs) => pairs.map(({ from, to }) => from + to).join(" "));
  assert.deepEqual(spell("uvxmyz"), ["uv ux vy xm my yz", ""]);
  assert.deepEqual(spell("xyz"), ["xy yz", "xy"]);
  assert.deepEqual(spell("uxy"), ["ux uy xy", ""]);
});
