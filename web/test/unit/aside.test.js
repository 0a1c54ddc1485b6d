import assert from "node:assert/strict";
import { test } from "node:test";
import { broughtBack, putAside, renamed } from "../../src/project/aside.js";

const NAMES = ["a", "b", "c", "__proto__"];
const NOTHING = { beliefs: [], tiers: [] };
const DETAILS = { kind: "path", sign: "raises", note: "A source" };
const belief = (from, to) => ({ from, to, forward: 0.8, reverse: 0.1, none: 0.1, ...DETAILS });
const KNOWLEDGE = {
  beliefs: NAMES.flatMap((from, i) => NAMES.slice(i + 1).map((to) => belief(from, to))),
  tiers: [["a", "b"], ["__proto__"]],
};

const keeping = (known, names) => broughtBack(putAside(known, names), names);
const inAnyOrder = ({ beliefs, tiers }) => [new Set(beliefs), ...tiers.map((members) => new Set(members))];

test("whichever columns come and go, just what is about those present is in use", () => {
  const subsets = Array.from({ length: 16 }, (_, bits) => NAMES.filter((_, i) => bits & (1 << i)));
  for (const first of subsets) {
    for (const names of subsets) {
      const known = [first, names].reduce(keeping, { knowledge: KNOWLEDGE, aside: NOTHING });
      const expected = {
        beliefs: KNOWLEDGE.beliefs.filter(({ from, to }) => names.includes(from) && names.includes(to)),
        tiers: KNOWLEDGE.tiers.map((members) => members.filter((name) => names.includes(name))),
      };
      assert.deepEqual(inAnyOrder(known.knowledge), inAnyOrder(expected));
      assert.deepEqual(inAnyOrder(keeping(known, NAMES).knowledge), inAnyOrder(KNOWLEDGE));
    }
  }
});

test("a selection waits for its column, and follows its name", () => {
  const confounded = [{ from: "b", to: "c" }];
  const waiting = keeping({ knowledge: { ...NOTHING, confounded, selectedBy: ["a", "b"] }, aside: NOTHING }, [
    "b",
    "c",
  ]);
  assert.deepEqual(waiting, {
    knowledge: { ...NOTHING, confounded, selectedBy: ["b"] },
    aside: { ...NOTHING, selectedBy: ["a"] },
  });
  const followed = renamed({ ...waiting, positions: new Map(), settings: {} }, new Map([["b", "d"]]));
  assert.deepEqual(keeping(followed, ["a", "d"]).knowledge, { ...NOTHING, selectedBy: ["a", "d"] });
});

test("an unmeasured cause waits for its columns, and follows their names", () => {
  const knowledge = { ...NOTHING, confounded: [{ from: "a", to: "b" }] };
  const waiting = keeping({ knowledge, aside: NOTHING }, ["b", "c"]);
  assert.deepEqual(waiting, { knowledge: NOTHING, aside: knowledge });
  const followed = renamed({ ...waiting, positions: new Map(), settings: {} }, new Map([["b", "d"]]));
  assert.deepEqual(keeping(followed, ["a", "d"]), {
    knowledge: { ...NOTHING, confounded: [{ from: "a", to: "d" }] },
    aside: NOTHING,
  });
});

test("a column that takes the name of one that left gains its beliefs, but none about itself", () => {
  const knowledge = { beliefs: [belief("a", "b"), belief("a", "c")], tiers: [] };
  const known = keeping({ knowledge, aside: NOTHING }, ["b", "c"]);
  const followed = renamed({ ...known, positions: new Map(), settings: {} }, new Map([["b", "a"]]));
  assert.deepEqual(keeping(followed, ["a", "c"]), {
    knowledge: { beliefs: [belief("a", "c")], tiers: [] },
    aside: NOTHING,
  });
});
