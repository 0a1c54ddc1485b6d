import assert from "node:assert/strict";
import { test } from "node:test";
import { workQueues } from "../../src/engine/workQueues.js";

/** Returns what each worker did, where the workers ask for a part in the repeating order of `turns`. */
function deal(count, workers, turns) {
  const askers = workQueues(count, workers);
  const done = askers.map(() => []);
  for (let turn = 0; turn < count; turn++) {
    const worker = turns[turn % turns.length];
    done[worker].push(askers[worker].next().value);
  }
  assert.ok(askers.every((asker) => asker.next().done));
  return done;
}

test("equally fast workers keep to their own runs", () => {
  assert.deepEqual(deal(8, 2, [0, 1]), [
    [0, 1, 2, 3],
    [7, 6, 5, 4],
  ]);
});

test("a fast worker takes over what a slow one has not begun", () => {
  assert.deepEqual(deal(8, 2, [1, 0, 0, 0]), [
    [0, 1, 2, 3, 4, 5],
    [7, 6],
  ]);
});

test("every part is dealt once, to any number of workers", () => {
  for (let workers = 1; workers <= 8; workers++) {
    for (let count = 0; count <= 8; count++) {
      const dealt = deal(count, workers, [...Array(workers).keys(), 0]);
      assert.deepEqual(dealt.flat().sort(), [...Array(count).keys()]);
    }
  }
});
