import assert from "node:assert/strict";
import { test } from "node:test";
import { duration } from "../../src/base/words.js";
import { JointProgress } from "../../src/state/jointProgress.js";

test("a run that goes on from kept parts is timed by the work that it does itself", (t) => {
  let [now, told] = [0];
  t.mock.method(performance, "now", () => now);
  const chains = [0, 1].map((index) => ({ index, dataAlone: true }));
  const progress = new JointProgress((report) => (told = report));
  progress.expect(chains, []);
  progress.advance(chains[0], { stage: "Reading the table", fraction: 1 });
  assert.deepEqual(told, { stage: "Reading the table" });

  now = 1000;
  progress.advance(chains[0], { stage: "Weighing networks", fraction: 0.5 });
  assert.equal(told.remaining, undefined);
  now = 11_000;
  progress.advance(chains[0], { stage: "Weighing networks", fraction: 0.75 });
  assert.deepEqual([told.fraction, told.remaining], [0.25, 30]);
});

test("a duration is rounded up", () => {
  assert.deepEqual([1, 41, 51, 61, 5401].map(duration), ["10 s", "50 s", "1 min", "2 min", "2 h"]);
});
