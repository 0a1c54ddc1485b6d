import assert from "node:assert/strict";
import { test } from "node:test";
import { createRouter } from "../../src/canvas/routes.js";
import { placeTags } from "../../src/canvas/tags.js";
import { arrange } from "../../src/layout/arrange.js";
import { boundsOf, contains, distance, nearestToward, pointAt } from "../../src/layout/geometry.js";
import { laneAt, lanesFor } from "../../src/layout/lanes.js";
import { USUAL_ROOM } from "../../src/layout/room.js";

const card = (x, y, width = 90) => ({ x, y, width, height: 34 });
const edge = (from, to, id = from + to) => ({ id, from, to });
const samples = (curve) => Array.from({ length: 201 }, (_, step) => pointAt(curve, step / 200));

/** Random cards with random arcs, among them cycles, repeats and loops. */
function randomGraph(seed) {
  let state = seed * 7919;
  const below = (limit) => {
    state = (state * 16807) % 2147483647;
    return state % limit;
  };
  const names = ["__proto__", "constructor", "根蒂", ...Array.from({ length: below(20) }, (_, index) => `v${index}`)];
  const pick = () => names[below(names.length)];
  const tiers = Array.from({ length: seed % 4 }, () => []);
  for (const name of names) tiers[below(tiers.length + 1)]?.push(name);
  return {
    sizes: new Map(names.map((name) => [name, { width: 56 + below(160), height: 34 }])),
    arcs: Array.from({ length: below(2 * names.length) }, () => ({ from: pick(), to: pick() })),
    tiers,
    room: USUAL_ROOM,
  };
}

function chain(length) {
  const names = Array.from({ length }, (_, index) => `v${index}`);
  const sizes = new Map(names.map((name) => [name, { width: 120, height: 34 }]));
  return { sizes, arcs: names.slice(1).map((to, index) => ({ from: names[index], to })), tiers: [], room: USUAL_ROOM };
}

test("lanes touch, and each height is in at most one", () => {
  const lanes = lanesFor([[], []], new Map());
  const heights = [-1, 0, lanes[0].bottom - 1, lanes[0].bottom, lanes[1].bottom];
  assert.deepEqual(
    heights.map((y) => laneAt(lanes, y)),
    [-1, 0, 0, 1, -1],
  );
});

test("any graph is laid out without overlap, each node in its own lane or in none", () => {
  for (let seed = 1; seed <= 24; seed++) {
    const graph = randomGraph(seed);
    const centres = arrange(graph);
    const lanes = lanesFor(graph.tiers, centres);
    const boxes = [...graph.sizes].map(([name, size]) => ({ name, ...size, ...centres.get(name) }));
    for (const a of boxes) {
      const tier = graph.tiers.findIndex((names) => names.includes(a.name));
      for (const y of [a.y - 17, a.y + 17]) assert.equal(laneAt(lanes, y), tier, `seed ${seed}: ${a.name}`);
      for (const b of boxes) {
        const apart = Math.abs(a.x - b.x) > (a.width + b.width) / 2 || Math.abs(a.y - b.y) > 34;
        assert.ok(a === b || apart, `seed ${seed}: ${a.name} overlaps ${b.name}`);
      }
    }
  }
});

test("a lane grows to hold its members, and one that holds them already stays", () => {
  const bottoms = (y) => lanesFor([["a"], []], new Map([["a", { x: 0, y }]])).map(({ bottom }) => bottom);
  assert.deepEqual([0, 135, 136].map(bottoms), [
    [136, 272],
    [136, 272],
    [204, 340],
  ]);
});

test("a crowded tier takes several rows, and the whole takes the room's shape", () => {
  const { sizes } = chain(22);
  const names = [...sizes.keys()];
  const arcs = names.slice(2).map((to, index) => ({ from: names[index % 2], to }));
  const centres = arrange({ sizes, arcs, tiers: [names.slice(0, 2), names.slice(2)], room: USUAL_ROOM });
  assert.ok(new Set(names.slice(2).map((name) => centres.get(name).y)).size >= 3);
  const { width, height } = boundsOf(names.map((name) => ({ ...sizes.get(name), ...centres.get(name) })));
  assert.ok(Math.min(USUAL_ROOM.width / width, USUAL_ROOM.height / height) > 0.7); // one row would give 0.23
});

test("an empty graph has an empty layout", () => assert.equal(arrange(chain(0)).size, 0));

test("a short chain runs straight down", () => {
  const centres = arrange(chain(5));
  for (const { from, to } of chain(5).arcs) {
    assert.equal(centres.get(from).x, centres.get(to).x);
    assert.ok(centres.get(from).y < centres.get(to).y);
  }
});

test("a long chain is folded to the view's shape, the same way each time", () => {
  const centres = arrange(chain(24));
  assert.ok(new Set([...centres.values()].map(({ y }) => y)).size <= 12);
  assert.deepEqual(arrange(chain(24)), centres);
});

test("a free edge runs straight from border to border", () => {
  const boxes = new Map(Object.entries({ a: card(0, 0), b: card(0, 200) }));
  const { curve } = createRouter()(boxes, [edge("b", "a")]).get("ba");
  assert.deepEqual([curve[0].y, curve[3].y].map(Math.round), [180, 20]);
  assert.ok(samples(curve).every(({ x }) => x === 0));
});

test("an edge goes round a card in its way, at any angle", () => {
  for (let angle = 0; angle < 2 * Math.PI; angle += 0.1) {
    const [x, y] = [170 * Math.cos(angle), 90 * Math.sin(angle)];
    const boxes = new Map(Object.entries({ a: card(-x, -y), between: card(0, 0, 140), b: card(x, y) }));
    const { curve } = createRouter()(boxes, [edge("a", "b")]).get("ab");
    assert.ok(!samples(curve).some((point) => contains(boxes.get("between"), point)), `angle ${angle}`);
  }
});

test("edges between one pair run side by side, whichever way they point", () => {
  const boxes = new Map(Object.entries({ a: card(0, 0), b: card(220, 90) }));
  const routes = [...createRouter()(boxes, [edge("a", "b"), edge("b", "a"), edge("a", "b", "again")]).values()];
  assert.equal(routes.length, 3);
  for (const one of routes) {
    for (const other of routes.filter((route) => route !== one)) {
      assert.ok(samples(one.curve).every((point) => distance(point, other.middle) > 8));
    }
  }
});

test("tags keep clear of each other where edges cross, and of a card that their edge passes", () => {
  const [a, b, c, d] = [card(0, 0), card(300, 300), card(300, 0), card(0, 300)];
  const boxes = new Map(Object.entries({ a, b, c, d, beside: card(-60, 150), e: card(900, 0), f: card(900, 300) }));
  const edges = [edge("a", "b"), edge("c", "d"), edge("a", "d"), edge("e", "f")];
  const routes = createRouter()(boxes, edges);
  const lines = edges.map(({ id }) => ({ id, curve: routes.get(id).curve, heads: [3] }));
  const tags = placeTags(new Map(edges.map(({ id }) => [id, [{ width: 50, height: 16 }]])), lines, [...boxes.values()]);
  assert.equal(tags.size, edges.length);
  for (const [id, tag] of tags) {
    assert.ok(samples(routes.get(id).curve).some((point) => distance(point, tag) < 2));
    for (const other of [...boxes.values(), ...tags.values()].filter((box) => box !== tag)) {
      assert.ok(!contains({ ...other, width: other.width + tag.width, height: other.height + tag.height }, tag), id);
    }
  }
  assert.equal(distance(tags.get("ef"), routes.get("ef").middle), 0);
});

test("a tag with little room takes its short form, and with none is left out", () => {
  const forms = new Map([["ab", [60, 16].map((width) => ({ width, height: 16 }))]]);
  const formAt = (x) => {
    const boxes = new Map(Object.entries({ a: card(0, 0), b: card(x, 0) }));
    const { curve } = createRouter()(boxes, [edge("a", "b")]).get("ab");
    return placeTags(forms, [{ id: "ab", curve, heads: [3] }], [...boxes.values()]).get("ab")?.form;
  };
  assert.deepEqual([220, 140, 110].map(formAt), [0, 1, undefined]);
});

test("arrows from one direction end apart", () => {
  const boxes = new Map(Object.entries({ a: card(-60, -900), b: card(40, -600), c: card(110, -1200), z: card(0, 0) }));
  const tips = [
    ...createRouter()(
      boxes,
      [..."abc"].map((from) => edge(from, "z")),
    ).values(),
  ].map(({ curve }) => curve[3]);
  for (const [i, tip] of tips.entries()) assert.ok(distance(tip, tips.at(i - 1)) > 12);
});

test("cards on top of each other get a finite route, and missing ones none", () => {
  const boxes = new Map(Object.entries({ a: card(5, 5), b: card(5, 5) }));
  const routes = createRouter()(boxes, [edge("a", "b"), edge("a", "gone")]);
  assert.deepEqual([...routes.keys()], ["ab"]);
  assert.ok(routes.get("ab").curve.every(({ x, y }) => Number.isFinite(x + y)));
});

test("arrow keys prefer the card straight ahead, and stop at the edge", () => {
  const boxes = new Map(Object.entries({ here: card(0, 0), aside: card(60, 80), ahead: card(150, 0) }));
  assert.equal(nearestToward(boxes, boxes.get("here"), { x: 1, y: 0 }), "ahead");
  assert.equal(nearestToward(boxes, boxes.get("here"), { x: -1, y: 0 }), undefined);
});

test("routes after any moves are those of a fresh router", () => {
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const somewhere = () => ({ x: below(1500), y: below(900), width: 100, height: 36 });
  let boxes = new Map(Array.from({ length: 40 }, (_, i) => [`n${i}`, somewhere()]));
  const edges = Array.from({ length: 50 }, (_, i) => edge(`n${below(40)}`, `n${below(40)}`, `e${i}`));
  const route = createRouter();
  for (let move = 0; move < 20; move++) {
    boxes = new Map(boxes).set(`n${below(45)}`, somewhere());
    boxes.delete(`n${below(200)}`);
    assert.deepEqual(route(boxes, edges), createRouter()(boxes, edges));
  }
});
