import assert from "node:assert/strict";
import { test } from "node:test";
import { makeRoom } from "../../src/layout/spread.js";

test("grown cards are parted, and none passes one that was well above it", () => {
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  for (let round = 0; round < 200; round++) {
    const cards = Array.from({ length: 1 + below(25) }, (_, name) => ({
      name,
      x: 20 * below(30),
      y: 10 * below(40),
      width: 140 + below(80),
      height: 54 + below(100),
    }));
    const placed = makeRoom(cards, 1.6);
    assert.equal(new Set(placed.map(({ name }) => name)).size, cards.length);
    for (const [a, b] of placed.flatMap((a) => placed.filter((b) => b !== a).map((b) => [a, b]))) {
      assert.ok(2 * Math.abs(a.x - b.x) > a.width + b.width || 2 * Math.abs(a.y - b.y) > a.height + b.height);
      if (cards[a.name].y + 30 <= cards[b.name].y) assert.ok(a.y < b.y);
    }
  }
});
