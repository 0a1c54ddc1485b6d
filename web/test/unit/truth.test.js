import assert from "node:assert/strict";
import { test } from "node:test";
import { compareWithTruth, isMistake } from "../../src/project/truth.js";

const arc = ([from, to], direction) => ({ from, to, direction });

test("an open direction is no mistake, unless the link itself is", () => {
  const learned = [arc("ba", "open"), arc("cb", "data"), arc("ac", "open"), arc("cd", "data")];
  const compared = compareWithTruth(
    learned,
    ["ab", "bc", "cd", "de"].map((pair) => arc(pair)),
  );
  assert.deepEqual(
    compared.map(({ mark }) => mark),
    ["open", "reversed", "extra", "right", "missing"],
  );
  assert.deepEqual(compared.map(isMistake), [false, true, true, false, true]);
});
