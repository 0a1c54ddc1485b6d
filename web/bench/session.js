// A page under measurement. Times are taken inside it, so that none includes the driver's delays.
import { basename } from "node:path";

/** Runs in the page: notes each call to the engine and each layout, and when the first learned arc is listed. */
function instrument(cores) {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: cores });
  globalThis.calls = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (message.type === "call" || message.sizes) {
      const call = { method: message.method ?? "layout", start: performance.now() };
      calls.push(call);
      this.addEventListener("message", function note({ data, timeStamp }) {
        if (["progress", "read"].includes(data.type)) return;
        Object.assign(call, { end: timeStamp, answer: data.body });
        this.removeEventListener("message", note);
      });
    }
    post.call(this, message);
  };

  /** Resolves with the time at which the first frame that satisfies `holds` has been drawn. */
  globalThis.drawn = async (holds) => {
    do await new Promise(requestAnimationFrame);
    while (!holds());
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  };
  globalThis.opened = Promise.all(
    ["[data-node]", '[data-edge][aria-label^="Found"]'].map((selector) =>
      drawn(() => document.querySelector(selector)),
    ),
  );
}

/** Opens the page in a fresh profile that claims so many cores, measures it, and closes it. */
export async function withPage({ browser, url }, cores, measure) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  context.setDefaultTimeout(120_000);
  await context.addInitScript(instrument, cores);
  const page = await context.newPage();
  await page.goto(url);
  await page.evaluate(() => opened);
  return measure(page).finally(() => context.close());
}

export const median = (items, figureOf = (item) => item) =>
  items.toSorted((a, b) => figureOf(a) - figureOf(b))[items.length >> 1];

export const idle = (page) =>
  page.waitForFunction(() => !document.querySelector(".progress") && calls.every(({ end }) => end), null, {
    polling: 200,
  });

export async function openTable(page, path) {
  await page.getByLabel("Open data").setInputFiles(path);
  await page.locator(".project-title", { hasText: basename(path) }).waitFor();
}

/** Times the job that `start` sets off, from its first call of one of `methods` to its last answer, which it returns. */
export async function timeJob(page, methods, start) {
  await idle(page);
  await page.evaluate(() => calls.splice(0));
  await start();
  await page.waitForFunction(
    (methods) => methods.every((name) => calls.some(({ method }) => method === name)),
    methods,
    {
      polling: 200,
    },
  );
  await idle(page);
  const own = (await page.evaluate(() => calls)).filter(({ method }) => methods.includes(method));
  return { seconds: (own.at(-1).end - own[0].start) / 1000, answer: own.at(-1).answer };
}
