// Times the provisional pictures in Chromium and prints the figures as JSON, for `make bench SUITES=first`.
//
//   node web/bench/first.js PAGE WIDE.csv TABLE.csv...
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { chromiumPath } from "../test/support/executables.js";
import { centre, node } from "../test/support/page.js";
import { idle, openTable, withPage } from "./session.js";

const CORES = 2;

/** Runs in the page. Each of `marks` is the seconds from the next call of `method`, or else the next release of the pointer, to a frame. */
function watch(method) {
  calls.splice(0);
  let released;
  addEventListener("pointerup", ({ timeStamp }) => (released = timeStamp), { capture: true, once: true });
  const start = () => (method ? calls.find((call) => call.method === method)?.start : released);
  const until = async (holds) => (await drawn(() => start() && holds())) - start();
  const hasEnded = (name) => calls.some((call) => call.method === name && call.end);
  const forecast = () => document.querySelector(".progress")?.textContent.match(/(\d+) (s|min|h) left/);
  globalThis.marks = {};
  const mark = (name, holds) => until(holds).then((ms) => (marks[name] = ms / 1000));
  mark("picture", () => hasEnded("glance") && document.querySelector("[data-provisional]"));
  mark("revision", () => hasEnded("glance")); // which may rightly add no line
  mark("placed", () => hasEnded("layout"));
  mark("result", () => hasEnded("learn"));
  until(forecast).then(() => {
    const [, count, unit] = forecast() ?? [];
    marks.forecast = count * { s: 1, min: 60, h: 3600 }[unit];
  });
}

async function marksOnce(page, ...names) {
  await page.waitForFunction((names) => names.every((name) => marks[name]), names, { polling: 500 });
  return page.evaluate(() => marks);
}

async function open(page, path) {
  await idle(page);
  await page.evaluate(watch, "glance");
  await openTable(page, path);
}

const timeTable = (target, path) =>
  withPage(target, CORES, async (page) => {
    await open(page, path);
    const { picture, placed, result } = await marksOnce(page, "picture", "placed", "result");
    await idle(page);
    const [from, to] = await page.locator("[data-node]").evaluateAll((all) => all.map((card) => card.dataset.node));
    for (const name of [from, to]) {
      const { x, y } = await centre(node(page, name));
      await page.mouse.move(x, y, { steps: 4 });
      if (name === from) await page.mouse.down();
    }
    await page.evaluate(watch);
    await page.mouse.up();
    return { table: basename(path), picture, placed, result, drag: (await marksOnce(page, "revision")).revision };
  });

const timeWideTable = (target, path) =>
  withPage(target, CORES, async (page) => {
    await open(page, path);
    const { picture, forecast } = await marksOnce(page, "picture", "forecast");
    return { picture, forecast, links: await page.locator("[data-edge]").count() };
  });

const [path, widePath, ...paths] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath: chromiumPath });
try {
  const target = { browser, url: pathToFileURL(path).href };
  const tables = [];
  for (const table of paths) tables.push(await timeTable(target, table));
  console.log(JSON.stringify({ tables, wide: await timeWideTable(target, widePath) }));
} finally {
  await browser.close();
}
