import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { OUT, ROOT } from "../../scripts/paths.js";
import { chromiumPath } from "./executables.js";
import { watchWorkers } from "./rest.js";

export const PAGE = pathToFileURL(resolve(ROOT, process.env.PAGE || join(OUT, "index.html"))).href;

/**
 * Most pages live for seconds, so V8 is told to validate only the functions that run and to optimise only the hottest.
 * Firefox and WebKit still validate the whole engine.
 */
const FLAGS = ["--disable-gpu", "--js-flags=--wasm-lazy-validation --wasm-tiering-budget=200000000"];

/**
 * The page learns again after an edit only if learning was quick. Its stopwatch runs at this rate, so that a small
 * table counts as quick on a busy machine too.
 */
const CLOCK_RATE = 0.1;

/** Runs in the page. */
function setClockRate(rate) {
  const now = performance.now.bind(performance);
  performance.now = () => rate * now();
}

let browser;
after(async () => (await browser)?.close());

/**
 * Opens the built page from file://, offline, in a fresh profile; a `url` may name a loopback server instead. The
 * test fails if `requests` (to anywhere but the page's own folder) or `errors` hold anything at its end, so one that
 * expects some takes them out. `prepare` is given the profile before the page loads.
 */
export async function openApp(t, { url = PAGE, cores = 2, clockRate = CLOCK_RATE, prepare, ...device } = {}) {
  browser ??= chromium.launch({ executablePath: chromiumPath, args: FLAGS });
  const context = await (await browser).newContext({
    viewport: { width: 1280, height: 720 },
    offline: url.startsWith("file:"),
    ...device,
  });
  context.setDefaultTimeout(60_000);

  const requests = [];
  const errors = [];
  const local = [new URL(".", url).href, "blob:", "data:"];
  context.on("request", (request) => {
    if (!local.some((prefix) => request.url().startsWith(prefix))) requests.push(request.url());
  });
  context.on("console", (message) => {
    if (message.type() === "error") errors.push(message.text());
  });
  context.on("weberror", (event) => errors.push(event.error().message));
  t.after(async () => {
    await context.close();
    assert.deepEqual({ requests, errors }, { requests: [], errors: [] });
  });

  await context.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
  await context.addInitScript(setClockRate, clockRate);
  await context.addInitScript(watchWorkers);
  await prepare?.(context);
  const page = await context.newPage();
  await page.goto(url);
  return { page, context, requests, errors };
}

/** The path of a file under ../shared. If it is absent, the test is skipped and must return; in CI it fails. */
export function shared(t, relativePath) {
  const path = join(ROOT, "../shared", relativePath);
  if (existsSync(path)) return path;
  skipOutsideCI(t, `../shared/${relativePath} is absent`);
}

export function skipOutsideCI(t, reason) {
  assert.ok(!process.env.CI, reason);
  t.skip(reason);
}

/** The page's workers that run the engine. */
export async function engineWorkers(page) {
  const workers = page.workers();
  const names = await Promise.allSettled(workers.map((worker) => worker.evaluate(() => self.name))); // some may end
  return workers.filter((_, i) => names[i].value === "engine");
}

/**
 * Makes the engine's workers die of an uncaught error: now, or with `midCall` just as each would next answer, which
 * catches even the quickest call unfinished.
 */
export async function killEngine(page, { midCall = false } = {}) {
  const workers = await engineWorkers(page);
  assert.notEqual(workers.length, 0, "the engine has not started");
  for (const worker of workers) {
    const closed = midCall || worker.waitForEvent("close");
    await worker.evaluate((midCall) => {
      const die = () => reportError(new Error("killed by a test"));
      self.postMessage = die;
      if (!midCall) setTimeout(die, 50);
    }, midCall);
    await closed;
  }
}
