import assert from "node:assert/strict";
import { test } from "node:test";
import { whyNoPath } from "../../src/screens/shared/noPath.js";

const EFFECT = { cause: "x", outcome: "y", low: -1, high: 3, adjustFor: ["c"] };

/** Reads "a>b" as an arrow, "a-b" as an open link, and "a>b1" as an arrow with a lag. */
const arcsOf = (text) =>
  text.split(" ").map(([from, mark, to, lag]) => ({ from, to, lag, direction: mark === "-" ? "open" : "data" }));

test("an effect with no path in the picture is explained by what the picture has instead", () => {
  for (const [arcs, reason] of [
    ["x>y", /^$/],
    ["x>m m>y1", /^$/],
    ["y-x", /open/],
    ["x>m y-m", /open/],
    ["y>x", /other way/],
    ["y>m m-x", /other way/],
    ["y>x1", /too weak/],
    ["x-c c>y", /too weak/],
    ["x>m y>m", /too weak/],
  ]) {
    assert.match(whyNoPath(EFFECT, arcsOf(arcs)), reason, arcs);
  }
  assert.match(whyNoPath({ ...EFFECT, order: { unknown: ["c"] } }, arcsOf("x-c c>y")), /open/);
});

test("an effect that is ruled out, or has no number, needs no explaining", () => {
  for (const bound of [0, undefined]) assert.equal(whyNoPath({ ...EFFECT, low: bound, high: bound }, []), "");
});
