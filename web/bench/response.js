// How soon the page answers: on opening, on Stop, and on a large canvas.
import { button, centre, settled } from "../test/support/page.js";
import { median, openTable, withPage } from "./session.js";

const TRIALS = 3;
const GESTURE_MS = 2000;

async function repeated(measure) {
  const figures = [];
  for (let trial = 0; trial < TRIALS; trial++) figures.push(await measure(trial));
  return figures;
}

export async function timeOpening(target) {
  const times = await repeated(() => withPage(target, 2, (page) => page.evaluate(() => opened)));
  return { usable: median(times.map(([ms]) => ms)) / 1000, learned: median(times.map(([, ms]) => ms)) / 1000 };
}

/** Seconds from the pointer's release in `act` to the frame in which `selector` has gone or moved. */
async function delayAfter(page, selector, act) {
  await page.evaluate((selector) => {
    const place = () => document.querySelector(selector)?.getAttribute("transform");
    const before = place();
    const released = new Promise((resolve) => addEventListener("pointerup", resolve, { capture: true, once: true }));
    globalThis.delay = released.then(async ({ timeStamp }) => (await drawn(() => place() !== before)) - timeStamp);
  }, selector);
  await act();
  await page.waitForFunction(() => delay); // unlike evaluate, this gives up in the end
  return (await page.evaluate(() => delay)) / 1000;
}

/** Frames a second while `step` is done over and over. */
async function frameRate(page, step) {
  const rate = page.evaluate(async (ms) => {
    const start = performance.now();
    let frames = 0;
    const end = await drawn(() => ++frames && performance.now() - start > ms);
    return (1000 * frames) / (end - start);
  }, GESTURE_MS);
  for (let i = 0, start = Date.now(); Date.now() - start < GESTURE_MS; i++) await step(i);
  return rate;
}

/** Each trial drops its card below the graph at a spot of its own, as a drop on a card connects. */
async function moveNode(page, trial) {
  const card = page.locator("[data-node]").nth(100 * (trial + 1));
  const selector = `[data-node=${JSON.stringify(await card.getAttribute("data-node"))}]`;
  const { x, y } = await centre(card);
  const frame = await page.locator(".canvas-frame").boundingBox();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(frame.x + 150 * (trial + 1), frame.y + frame.height - 30, { steps: 3 });
  return delayAfter(page, selector, () => page.mouse.up());
}

export const timeLargeNetwork = (target, table) =>
  withPage(target, 2, async (page) => {
    await openTable(page, table);
    await page.waitForFunction(() => document.querySelectorAll("[data-edge]").length > 400, null, { polling: 200 });
    await page.waitForFunction(() => calls.at(-1).method === "part", null, { polling: 200 });
    const stop = await delayAfter(page, ".progress", () => button(page, "Stop").click());
    await page.waitForFunction(() => calls.findLast(({ method }) => method === "layout")?.end);
    await settled(page);

    const move = median(await repeated((trial) => moveNode(page, trial)));
    const { x, y, height } = await page.locator(".canvas-frame").boundingBox();
    await page.mouse.move(x + 10, y + height / 2);
    await page.mouse.down();
    const pan = await frameRate(page, (i) => page.mouse.move(x + 110 - 100 * Math.cos(i / 10), y + height / 2));
    await page.mouse.up();
    await page.mouse.move(x + 400, y + height / 2);
    const zoom = await frameRate(page, (i) => page.mouse.wheel(0, i % 40 < 20 ? -60 : 60));
    const [nodes, arcs] = await Promise.all(["[data-node]", "[data-edge]"].map((all) => page.locator(all).count()));
    return { nodes, arcs, stop, move, pan, zoom };
  });
