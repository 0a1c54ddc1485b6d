import assert from "node:assert/strict";
import { test } from "node:test";
import { openApp } from "../support/browser.js";
import { button, CHAIN, connect, eventually, learnedArcs, openData, settled } from "../support/page.js";
import { SLOW_MACHINE } from "../support/student.js";

/** Runs in the page. Calls of "learn" wait until `release` is called. */
function holdResults() {
  const post = Worker.prototype.postMessage;
  const released = new Promise((resolve) => {
    globalThis.release = resolve;
  });
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.method === "learn") released.then(() => post.call(this, message));
    else post.call(this, message, ...rest);
  };
}

const lines = (page, word) => page.locator(`[data-edge][aria-label*="${word}:"]`);
const places = (page) =>
  page.locator("[data-node]").evaluateAll((cards) => cards.map((card) => card.getAttribute("transform")));

test("a first picture is marked and listed nowhere, and the result takes its place without moving a card", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  await page.evaluate(holdResults);
  await page.getByLabel("Open data").setInputFiles(CHAIN);
  await eventually(() => lines(page, "Provisional").count(), 2);
  assert.equal(await page.getByRole("list", { name: "Key" }).innerText(), "Provisional");
  assert.deepEqual(await learnedArcs(page), []);
  await eventually(() => page.evaluate(() => [...answersDue.values()].every((count) => count === 0)), true);
  const before = await places(page);

  await page.evaluate(() => release());
  await settled(page);
  assert.deepEqual([await lines(page, "Provisional").count(), await lines(page, "Found").count()], [0, 2]);
  assert.deepEqual(await places(page), before);
});

test("an edit redraws only the link that it bears on, and the list waits for the result", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  await openData(page, CHAIN);
  const listed = await learnedArcs(page);
  await page.evaluate(holdResults);
  await connect(page, "mud", "rain");
  await eventually(() => lines(page, "Provisional").count(), 1);
  assert.match(await lines(page, "Provisional").getAttribute("aria-label"), /Provisional: mud → rain/);
  assert.equal(await lines(page, "Found").count(), 1);
  assert.deepEqual(await learnedArcs(page), listed);

  await page.evaluate(() => release());
  await settled(page);
  assert.equal(await lines(page, "Provisional").count(), 0);
});

test("where learning is slow, an edit shows its likely result until it is undone or learned", async (t) => {
  const { page } = await openApp(t, SLOW_MACHINE);
  await settled(page);
  await openData(page, CHAIN);
  for (const name of ["Undo", "Learn"]) {
    await connect(page, "mud", "rain");
    await page.getByText("Result out of date").waitFor();
    await eventually(() => lines(page, "Provisional").count(), 1);
    await button(page, name).click();
    await eventually(() => lines(page, "Provisional").count(), 0);
  }
});

test("undoing an edit ends its run, so that the result on show stays", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  await openData(page, CHAIN);
  const listed = await learnedArcs(page);
  await page.evaluate(holdResults);
  await connect(page, "mud", "rain");
  await page.locator(".progress").first().waitFor();
  await button(page, "Undo").click();
  await page.locator(".progress").first().waitFor({ state: "detached" });

  await page.evaluate(() => release());
  await settled(page);
  assert.deepEqual([await lines(page, "Found").count(), await learnedArcs(page)], [2, listed]);
});
