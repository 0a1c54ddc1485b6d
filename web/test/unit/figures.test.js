import assert from "node:assert/strict";
import { test } from "node:test";
import { figureWriter, ratioWriter } from "../../src/base/effectWords.js";
import { pngSize } from "../../src/files/picture.js";
import { checkSizes, sizesIn } from "../../src/project/sampleSizes.js";

test("an interval's ends never read alike, and zero has no sign", () => {
  const [wide, narrow] = [
    { estimate: -0.01, low: -2, high: 2 },
    { estimate: 0.41, low: 0.39, high: 0.43 },
  ];
  const write = figureWriter([wide, narrow], 1);
  assert.deepEqual(write(wide), ["0.0", "−2.0 to +2.0"]);
  assert.deepEqual(write(narrow), ["+0.410", "+0.390 to +0.430"]);
  assert.deepEqual([1.001, 1.004].map(ratioWriter({ low: 1.001, high: 1.004 })), ["1.001", "1.004"]);
  assert.equal(ratioWriter({ low: 1.2, high: 40 })(1.2), "1.20");
});

test("a PNG keeps within the largest canvas of iOS", () => {
  assert.deepEqual(pngSize({ width: 800, height: 600 }), [2400, 1800]);
  assert.deepEqual(pngSize({ width: 2048, height: 2048 }), [4096, 4096]);
  assert.deepEqual(pngSize({ width: 16_384, height: 100 }), [8192, 50]);
  const [width, height] = pngSize({ width: 2500, height: 1700 });
  assert.ok(width * height <= 16_777_216 && width * height > 16_700_000);
});

test("a comma in sample sizes marks thousands or parts sizes, and is asked about where it could do either", () => {
  for (const [text, sizes] of [
    ["2,500", [2500]],
    ["50, 2,500; 10,000 100,000", [50, 2500, 10_000, 100_000]],
    ["50,200,1,000", [50, 200, 1000]],
    ["50,200,1000", [50, 200, 1000]],
    ["50 200 2 500", [50, 200, 2500]],
  ]) {
    assert.deepEqual([checkSizes(text), sizesIn(text)], [undefined, sizes], text);
  }
  assert.equal(checkSizes("50, 12,500"), "Write 12500 for one size, or “12, 500” for two.");
  assert.match(checkSizes("2.5"), /whole numbers/);
});
