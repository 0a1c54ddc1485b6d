import assert from "node:assert/strict";
import { test } from "node:test";
import { killEngine, openApp } from "../support/browser.js";
import { during, installGate } from "../support/gate.js";
import {
  alertText,
  beliefsDrawn,
  button,
  CHAIN,
  connect,
  downloaded,
  eventually,
  learnedArcs,
  openFigure,
  settled,
  textFile,
} from "../support/page.js";

/** Edits relearn by themselves only on a machine that is quick enough. */
const learn = (page) => button(page, "Learn").click();

/** Learn alone would find its work done. The sum is exact, so another seed has the same result. */
async function learnAfresh(page) {
  const seed = page.getByLabel("Seed");
  if (!(await seed.isVisible())) await page.getByText("Advanced", { exact: true }).click();
  await seed.fill(String(Number(await seed.inputValue()) + 1));
  await seed.press("Enter");
  if (!(await page.evaluate(() => gate.busy.size))) await learn(page);
}

const idle = (page) => page.waitForFunction(() => gate.busy.size === 0);
const toTab = (page, name) => page.getByRole("tab", { name }).click();
const nodeCount = (page) => page.locator("[data-node]").count();
const workOn = async (page) => ({ beliefs: await beliefsDrawn(page), arcs: await learnedArcs(page) });

/** Asia with a belief of the user's own. `assertIntact` checks that it is all still there, with no complaint. */
async function openWork(t) {
  const { page } = await openApp(t, { cores: 2 });
  await settled(page);
  await page.evaluate(installGate);
  await connect(page, "Smoking", "Tuberculosis");
  await page.getByRole("button", { name: /^Belief: Smoking → Tuberculosis/ }).waitFor({ state: "attached" });
  await page.keyboard.press("Escape");
  await learn(page);
  await settled(page);
  const work = await workOn(page);
  async function assertIntact() {
    await toTab(page, "Network");
    await eventually(() => workOn(page), work);
    assert.equal(await page.getByRole("alert").count(), 0);
  }
  return { page, work, assertIntact };
}

async function stop(page) {
  await button(page, "Stop").click();
  await page.locator(".progress").waitFor({ state: "detached" });
  await idle(page);
}

async function drop(page, { name, buffer }) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, buffer.toString()],
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

async function toLab(page, name) {
  await toTab(page, "Lab");
  await page.getByRole("navigation", { name: "Lab" }).getByRole("button", { name }).click();
}

async function toPrediction(page) {
  await toTab(page, "What if");
  await page.getByText("Predict a column").click();
  await button(page, "Cross-validate").waitFor();
  await page.getByLabel("Pick rows to predict").waitFor({ state: "attached" });
  await page.getByText(/intervals come from/).waitFor(); // until then they have a Stop of their own
  await idle(page);
}

const crossValidate = (page) => button(page, "Cross-validate").click();
const LONG_TABLE = textFile("long.csv", `a,b,c\n${"1,1,0\n0,0,1\n1,0,1\n".repeat(100_000)}0,0,0\n`);

test("a worker killed mid-search loses nothing, and Learn works again", async (t) => {
  const { page, assertIntact } = await openWork(t);
  await during(page, "part", () => learnAfresh(page));
  await killEngine(page);
  await page.locator(".progress").waitFor({ state: "detached" });
  assert.match(await alertText(page), /stopped unexpectedly.*intact/);
  await button(page, "Dismiss").click();
  await assertIntact();
  await learn(page);
  await settled(page);
  await assertIntact();
});

test("Stop ends each long job, frees the workers and loses nothing", async (t) => {
  const { page, work, assertIntact } = await openWork(t);

  await t.test("reading a table", async () => {
    await during(page, "inspect", () => drop(page, LONG_TABLE));
    await stop(page);
    await assertIntact();
  });

  await t.test("a replay's search", async () => {
    await during(page, "trace", () => toLab(page, /Watch|Replay/));
    await stop(page);
    await assertIntact();
  });

  await t.test("an experiment", async () => {
    await toTab(page, "Lab");
    await during(page, "repeat", () => openFigure(page, 9));
    await stop(page);
    await button(page, "Continue").waitFor();
    await assertIntact();
  });

  await t.test("cross-validation", async () => {
    await toPrediction(page);
    await during(page, "fold", () => crossValidate(page));
    await stop(page);
    assert.equal(await page.getByRole("table", { name: "Cross-validation" }).count(), 0);
    await assertIntact();
  });

  await t.test("prediction, which then saves nothing", async () => {
    const pick = (smoking) =>
      page.getByLabel("Pick rows to predict").setInputFiles(textFile("new.csv", `Smoking,Bronchitis\n${smoking},no\n`));
    await toPrediction(page);
    const first = await downloaded(page, async () => {
      await during(page, "predict", () => pick("yes"));
      await stop(page);
      await pick("no");
    });
    assert.match(first.toString(), /\nno,no,/);
    await assertIntact();
  });

  await t.test("the default learner", async () => {
    await during(page, "part", () => learnAfresh(page));
    await stop(page);
    assert.deepEqual(await beliefsDrawn(page), work.beliefs);
    await learn(page);
    await settled(page);
    await assertIntact();
  });

  await t.test("another search", async () => {
    await page.getByLabel(/^Search/).selectOption("tabu");
    await idle(page);
    await during(page, "learn", () => learn(page));
    await stop(page);
    await button(page, "Undo").click();
    await learn(page);
    await settled(page);
    await assertIntact();
  });
});

test("a run's progress moves no control, and stays over the canvas", async (t) => {
  const { page } = await openWork(t);
  const before = await button(page, "Learn").boundingBox();
  await during(page, "part", () => learnAfresh(page));
  await button(page, "Stop").waitFor();
  assert.deepEqual(await button(page, "Learn").boundingBox(), before);
  await page.setViewportSize({ width: 1024, height: 720 });
  const [bar, canvas] = await Promise.all([".progress", ".canvas"].map((it) => page.locator(it).boundingBox()));
  assert.ok(bar.x >= canvas.x && bar.x + bar.width <= canvas.x + canvas.width);
});

test("a file dropped during a run opens and is learned, and Undo brings the work back", async (t) => {
  const { page, assertIntact } = await openWork(t);
  const runs = {
    part: () => learnAfresh(page),
    inspect: () => drop(page, LONG_TABLE),
    fold: () => toPrediction(page).then(() => crossValidate(page)),
  };
  for (const [method, start] of Object.entries(runs)) {
    await during(page, method, start);
    await drop(page, CHAIN);
    await eventually(() => nodeCount(page), 3);
    await idle(page);
    await settled(page);
    assert.match((await learnedArcs(page)).join(), /^(rain|mud|delay|\W)+$/);
    await button(page, "Undo").click();
    await assertIntact();
  }
});

test("after rapid edits the result is that of the last, though an older one comes in later", async (t) => {
  const { page, assertIntact } = await openWork(t);
  const shown = () => page.locator(".inspector").innerText();
  await page.getByText("Advanced", { exact: true }).click();
  const expected = await shown();
  const search = page.getByLabel(/^Search/);

  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    const answer = Promise.withResolvers();
    globalThis.letStaleThrough = answer.resolve;
    Worker.prototype.postMessage = function (message) {
      if (message.method === "learn" && message.request.includes('"hc"') && !globalThis.isStaleHeld) {
        const { onmessage } = this;
        this.onmessage = (event) => answer.promise.then(() => onmessage(event));
        globalThis.isStaleHeld = true;
      }
      post.call(this, message);
    };
    const later = setTimeout; // or the page would end the silent worker first
    globalThis.setTimeout = (run, ms, ...rest) => later(run, ms > 1000 ? 100 * ms : ms, ...rest);
  });
  await search.selectOption("hc");
  await learn(page);
  await page.waitForFunction(() => globalThis.isStaleHeld);
  await search.selectOption("tabu");
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  for (const name of ["Undo", "Redo", "Undo", "Redo", "Learn"]) await button(page, name).click();
  await settled(page);
  await eventually(shown, expected);
  await page.evaluate(() => letStaleThrough());
  await idle(page);
  await settled(page);
  assert.equal(await shown(), expected);
  await assertIntact();
});

test("a tab chosen before the first example opens stays chosen", async (t) => {
  const { page, context } = await openApp(t);
  await context.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    const chosen = new Promise((resolve) => addEventListener("click", resolve));
    Worker.prototype.postMessage = function (message) {
      chosen.then(() => post.call(this, message));
    };
  });
  await page.reload();
  await toTab(page, "What if");
  await page.getByText("Predict a column").waitFor();
  assert.equal(await page.getByRole("tab", { selected: true }).innerText(), "What if");
});
