import assert from "node:assert/strict";
import { test } from "node:test";
import { openApp } from "../support/browser.js";
import { answered, choose, showTab, start } from "../support/effects.js";
import { alertText, button, downloaded, settled, textFile } from "../support/page.js";

/** Runs in the page. Gives a picture's texts, and those that pass its edge or lie over another text or a line of its key. */
function inspect(source) {
  const svg = document.body.appendChild(new DOMParser().parseFromString(source, "image/svg+xml").documentElement);
  const frame = svg.getBoundingClientRect();
  const boxed = (selector) =>
    [...svg.querySelectorAll(selector)].map((it) => ({ text: it.textContent, box: it.getBoundingClientRect() }));
  const texts = boxed("text").filter(({ text }) => text);
  const others = [...texts, ...boxed("[aria-label=Caption] path")];
  const overlap = (a, b) =>
    a.left + 1 < b.right && b.left + 1 < a.right && a.top + 3 < b.bottom && b.top + 3 < a.bottom;
  const faulty = texts.filter(
    ({ box }) =>
      box.left < frame.left ||
      box.right > frame.right ||
      box.bottom > frame.bottom ||
      others.some((other) => other.box !== box && overlap(box, other.box)),
  );
  const ticks = [...svg.querySelectorAll('[aria-label$="-axis tick label"]')].map(
    (axis) => [...axis.children].filter(({ textContent }) => textContent).length,
  );
  svg.remove();
  return { words: texts.map(({ text }) => text).join(" "), faulty: faulty.map(({ text }) => text), ticks };
}

/** Saves a picture, checks that all of it can be read, and gives its words. */
async function savedWords(page) {
  const svg = String(await downloaded(page, () => button(page, "SVG").last().click()));
  const { words, faulty, ticks } = await page.evaluate(inspect, svg);
  assert.deepEqual(faulty, []);
  assert.doesNotMatch(words, /…/);
  assert.ok(Math.min(...ticks) >= 2, `axes with ${ticks} ticks`);
  return words;
}

const FLIPPER = "Length of the left flipper when first caught (mm)";
const COLONY = "Colony in which the bird was first ringed as a chick";
const MASS = "Body mass at the end of the breeding season, after the moult has begun (g)";
const PLACES = ["Northern shore of the outer island", "Southern cliffs of the inner island"];

test("saved charts of effects have every name, contrast and caution", async (t) => {
  const rows = Array.from({ length: 120 }, (_, i) => {
    const flipper = 180 + ((i * 37) % 41) + 6 * (i % 2);
    return [PLACES[i % 2], flipper, 30 * flipper + 400 * (i % 2) + ((i * 53) % 97) * 4];
  });
  const page = await start(t, textFile("birds.csv", [`${COLONY},${FLIPPER},"${MASS}"`, ...rows].join("\n")));
  await choose(page, "Cause", FLIPPER);
  await choose(page, "Outcome", MASS);
  await answered(page);
  const one = await savedWords(page);
  for (const text of [`${FLIPPER} from 1`, `Change in mean ${MASS}`]) assert.ok(one.includes(text), text);

  await page.getByRole("radio", { name: "All causes" }).check();
  await page.locator(".causes-sheet .interval-row").nth(1).waitFor();
  await page.locator(".progress").waitFor({ state: "detached" });
  const starred = await page.locator(".interval-row", { hasText: "*" }).locator("text:first-of-type").allTextContents();
  const all = await savedWords(page);
  for (const text of [FLIPPER, COLONY, ...PLACES, `What changes ${MASS}`]) assert.ok(all.includes(text), text);
  assert.notEqual(starred.length, 0);
  for (const cause of starred) assert.ok(all.includes(`* ${cause}: `), `the caution of ${cause} in ${all}`);
});

test("the key of the Truth view is clean, and a PNG that cannot be drawn is refused", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  await page.getByRole("radio", { name: "Truth" }).check();
  assert.match(await savedWords(page), /\d right \d reversed \d extra \d missing/);

  await page.evaluate(() => {
    OffscreenCanvas.prototype.getContext = () => null;
  });
  await button(page, "PNG").click();
  assert.match(await alertText(page), /no room to draw a PNG. Save it as SVG/);
});

test("an experiment with one size, typed with its thousands mark, draws a band for each method", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  await showTab(page, "Lab");
  await page.getByRole("navigation", { name: "Lab" }).getByRole("button", { name: "Design your own" }).click();
  for (const [label, text] of [
    ["Sample sizes", "1,200"],
    ["Repetitions", "4"],
  ]) {
    await page.getByLabel(label).fill(text);
    await page.keyboard.press("Enter");
  }
  await button(page, "Run").click();
  await page.getByText("Means of 4 repetitions, with 95% confidence bands").waitFor();
  assert.equal(await page.getByLabel("Sample sizes").inputValue(), "1200");
  const methods = await page.getByRole("checkbox", { checked: true }).count();
  const divergence = page.locator(".figure-part", { hasText: "(KL)" });
  const bands = await divergence
    .locator('[aria-label="rule"] line')
    .evaluateAll((all) => all.map((line) => line.getBoundingClientRect()).map(({ x, height }) => ({ x, height })));
  assert.equal(new Set(bands.filter(({ height }) => height > 1).map(({ x }) => x)).size, methods);
});
