import assert from "node:assert/strict";
import { test } from "node:test";
import { openApp } from "../support/browser.js";
import { button, downloaded, eventually, learnedArcs, openData, settled, textFile } from "../support/page.js";
import { sweep } from "../support/sweeps.js";

/**
 * Runs in the page. It lists the calls to the engine with their answers. While `calls.plain` is set, it hides the parts
 * from "learn", which then does all the work itself.
 */
function recordCalls() {
  const post = Worker.prototype.postMessage;
  globalThis.calls = [];
  Worker.prototype.postMessage = function (message) {
    if (message.type !== "call") return post.call(this, message);
    const call = { method: message.method };
    calls.push(call);
    this.addEventListener("message", ({ data }) => {
      if (data.type === "result") call.answer ??= data.body;
      if (data.type === "progress" && !call.answer) call.hasArcs ||= "arcs" in JSON.parse(data.body);
    });
    if (!calls.plain || call.method !== "learn") return post.call(this, message);
    post.call(this, { ...message, request: JSON.stringify({ ...JSON.parse(message.request), parts: [] }) });
  };
}

async function openRecorded(t, options) {
  const { page } = await openApp(t, options);
  await settled(page);
  await page.evaluate(recordCalls);
  return page;
}

const finished = (page) => page.locator(".progress").first().waitFor({ state: "detached", timeout: 600_000 });

/** The number of legs that `act` leads to, and the engine's result. */
async function runOf(page, act) {
  await page.evaluate(() => calls.splice(0));
  await act();
  await page.waitForFunction(() => calls.some(({ method }) => method === "learn"), null, { timeout: 600_000 });
  await finished(page);
  return page.evaluate(() => ({
    legs: calls.filter(({ method }) => method === "part").length,
    result: JSON.parse(calls.findLast(({ method }) => method === "learn").answer),
  }));
}

/** Faint links and gaps, which chains need several legs to agree on. */
function noise(columns, rows, gaps = 0) {
  let state = 7;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const row = () => {
    let bit = 0;
    return Array.from({ length: columns }, () => {
      bit = random() < 0.4 ? bit : Number(random() < 0.5);
      return random() < gaps ? "" : "ny"[bit];
    });
  };
  const names = Array.from({ length: columns }, (_, i) => `v${i}`);
  return textFile("noise.csv", [names, ...Array.from({ length: rows }, row)].join("\n"));
}

const GAPPY = noise(6, 60, 0.1);
const BELIEFS = textFile("beliefs.csv", "from,to,forward,reverse,none\nv0,v1,0.8,0.1,0.1\nv5,v2,0.8,0.1,0.1\n");

const press = (page, name) => () => button(page, name).click();
const summary = (page) => page.locator("section", { has: page.getByLabel("Threshold") }).innerText();

/** Sets a field of Advanced, and learns even on a machine so slow that edits do not. */
async function learnWith(page, label, value) {
  if (!(await page.getByLabel(label).isVisible())) await page.getByText("Advanced", { exact: true }).click();
  await page.getByLabel(label).fill(String(value));
  await page.keyboard.press("Enter");
  await button(page, "Learn").click();
}

test("legs on any number of workers, after any other runs, give the result of a plain learn", async (t) => {
  const results = [];
  for (const cores of [1, 3]) {
    const page = await openRecorded(t, { cores });
    await page.getByLabel("Open data").setInputFiles([GAPPY, BELIEFS]);
    await page.locator('[data-edge^="belief"]').first().waitFor({ state: "attached" });
    const first = await runOf(page, press(page, "Learn"));
    await page.evaluate((plain) => Object.assign(calls, { plain }), cores === 1);
    const other = await runOf(page, () => learnWith(page, "Seed", 2));
    assert.ok(other.legs > 8, `${other.legs} legs are only the first of each chain`);
    assert.notDeepEqual(other.result.pairs, first.result.pairs);
    const again = await runOf(page, () => learnWith(page, "Seed", 1));
    results.push(first.result, again.result);
    await page.close();
  }
  for (const result of results) assert.deepEqual(result, results[0]);
});

test("Run longer goes on from the work done, and Undo and Redo bring back each result", async (t) => {
  const page = await openRecorded(t);
  const usual = await runOf(page, () => openData(page, GAPPY));
  const shown = await summary(page);
  let [longer, legs, effort] = [usual, 0, 1];
  for (; legs === 0; effort *= 2) {
    longer = await runOf(page, press(page, "Run longer"));
    legs = longer.legs;
  }
  const longerShown = await summary(page);
  assert.notEqual(longerShown, shown);

  await page.evaluate(() => calls.splice(0));
  await button(page, "Undo").click();
  await eventually(() => summary(page), shown);
  await button(page, "Redo").click();
  await eventually(() => summary(page), longerShown);
  assert.deepEqual(await page.evaluate(() => calls.filter(({ method }) => /^(part|learn)/.test(method))), []);

  const other = await openRecorded(t);
  await openData(other, GAPPY);
  await runOf(other, () => learnWith(other, "Seed", 2));
  await runOf(other, () => learnWith(other, "Length of run", effort));
  const afresh = await runOf(other, () => learnWith(other, "Seed", 1));
  assert.deepEqual(longer.result, afresh.result);
  assert.ok(legs + usual.legs <= afresh.legs, `${usual.legs} and ${legs} legs, against ${afresh.legs} afresh`);
});

test("Run longer doubles the run, up to a limit, and Stop keeps an answer", async (t) => {
  const page = await openRecorded(t);
  await openData(page, GAPPY);
  await runOf(page, press(page, "Run longer"));
  await page.getByText("Advanced", { exact: true }).click();
  const effort = page.getByLabel("Length of run");
  assert.equal(await effort.inputValue(), "2");
  await effort.fill("40");
  await effort.press("Enter");
  await button(page, "Run longer").click();
  await eventually(() => effort.inputValue(), "64");
  await page.locator("progress[value]").waitFor();
  await button(page, "Stop").click();
  await page.getByText(/^Stopped (early|with nothing better)/).waitFor();
  assert.notEqual((await learnedArcs(page)).length, 0);
  assert.ok(await button(page, "Run longer").isDisabled());
});

test("an exact sum offers no longer run", async (t) => {
  const page = await openRecorded(t);
  await page.getByText("Summed exactly").waitFor();
  assert.equal(await button(page, "Run longer").count(), 0);
});

/** The page says how long a run will take only after some seconds, which pass sooner so. */
const HASTY = { clockRate: 4 };

test("a longer run that is stopped leaves no worse a result, and Undo restores it", async (t) => {
  const page = await openRecorded(t, HASTY);
  const { result } = await runOf(page, () => page.getByLabel("Open data").setInputFiles(noise(24, 60)));
  await page.getByText("Scores", { exact: true }).click();
  const total = async () =>
    Number((await page.locator(".figures dd").last().innerText()).replace(",", "").replace("−", "-"));
  const before = { summary: await summary(page), total: await total() };

  const stopped = await runOf(page, async () => {
    await learnWith(page, "Length of run", 64);
    await page.getByText(/Up to about \d+ (s|min|h) left/).waitFor();
    assert.equal(await summary(page), before.summary);
    await button(page, "Stop").click();
  });
  assert.ok(stopped.result.stopped);
  assert.ok((await total()) >= before.total);
  if (stopped.result.convergence.error >= result.convergence.error) assert.equal(await summary(page), before.summary);
  await button(page, "Undo").click();
  await eventually(() => summary(page), before.summary);
});

const COLUMNS = sweep(300, 2000);

test(`${COLUMNS} columns give an answer at the earliest stop, and later say how long they will take`, async (t) => {
  const page = await openRecorded(t, HASTY);
  const earliest = await runOf(page, async () => {
    await page.getByLabel("Open data").setInputFiles(noise(COLUMNS, 50));
    await page.waitForFunction(() => calls.some(({ method }) => method === "parts"));
    await page.locator(".canvas-top").getByRole("button", { name: "Stop" }).click();
  });
  assert.equal(earliest.result.convergence.ended, "stopped");
  await page.getByText(earliest.result.convergence.text).waitFor();
  assert.notEqual(await page.locator("[data-provisional]").count(), 0);
  assert.doesNotMatch(String(await downloaded(page, press(page, "SVG"))), /provisional/i);

  await runOf(page, async () => {
    await button(page, "Learn").click();
    await page.getByText(/Up to about \d+ (s|min|h) left/).waitFor();
    await page.waitForFunction(() => calls.some(({ hasArcs }) => hasArcs), null, { timeout: 300_000 });
    await button(page, "Stop").click();
  });
  assert.notEqual((await learnedArcs(page)).length, 0);
  assert.equal(await page.getByRole("alert").count(), 0);
});
