import assert from "node:assert/strict";
import { test } from "node:test";
import { arcsAfter, foldTies } from "../../src/project/searchLog.js";

const arc = ([from, to]) => ({ from, to });
const score = (total) => ({ data: total, prior: 0, total });
const start = { kind: "start", added: ["ab", "cd"].map(arc), removed: [], change: score(0), runnersUp: [] };
const move = (operation, added, removed, gain, rival) => ({
  kind: "move",
  move: { operation },
  added,
  removed,
  change: score(gain),
  runnersUp: [{ change: score(rival) }],
});
const flip = ([from, to], rival = -1) => move("reverse", [arc([to, from])], [arc([from, to])], 0, rival);
const add = (pair, gain) => move("add", [arc(pair)], [], gain, -1);

function folded(...moves) {
  const log = [start, ...moves];
  const steps = foldTies(log);
  const graph = (steps) => new Set(arcsAfter(steps).map(({ from, to }) => from + to));
  assert.deepEqual(graph(steps), graph(log));
  return steps.map(({ kind, ties, opensWay }) => [kind, ties, opensWay && "opens"].filter(Boolean).join(" "));
}

test("ties that cancel out take no step, and other dead ends take one", () => {
  assert.deepEqual(folded(add("ac", 2), flip("ab"), flip("ba")), ["start", "move 2"]);
  assert.deepEqual(folded(flip("ab"), flip("cd"), flip("ba")), ["start", "ties 3"]);
});

test("a tie opens the way only to a gain that was not there before it", () => {
  assert.deepEqual(folded(flip("ab"), flip("cd"), add("ac", 2)), ["start", "ties 1", "move opens", "move"]);
  assert.deepEqual(folded(flip("ab", 2), add("ac", 2)), ["start", "ties 1", "move"]);
  assert.deepEqual(folded(flip("ab"), add("ac", -2)), ["start", "ties 1", "move"]);
});
