import assert from "node:assert/strict";
import { test } from "node:test";
import { openApp, shared } from "../support/browser.js";
import { answered, asked, choose, field, figuresOf, sentence, showTab, start } from "../support/effects.js";
import { alertText, button, CHAIN, downloaded, eventually, node, settled, textFile } from "../support/page.js";

/** The drug is given mostly in severe cases. It adds 20 points to recovery in both kinds, yet its takers fare 16 worse. */
const SIMPSON = textFile(
  "simpson.csv",
  `severity,drug,recovered,site\n${[
    ["mild,no", 112, 48],
    ["mild,yes", 36, 4],
    ["severe,no", 4, 36],
    ["severe,yes", 48, 112],
  ]
    .map(([group, yes, no]) => `${group},yes,A\n`.repeat(yes) + `${group},no,A\n`.repeat(no))
    .join("")}`,
);
const SIMPSON_TIERS = textFile("tiers.csv", "variable,tier\nseverity,1\ndrug,2\nrecovered,3\n");

/** Runs in the page, and lists the calls to the engine. The next of the method `calls.hold` waits for Stop or `calls.release`. */
function recordCalls() {
  const post = Worker.prototype.postMessage;
  globalThis.calls = [];
  Worker.prototype.postMessage = function (message) {
    if (message.type === "stop") calls.release?.();
    if (message.type === "call") calls.push(message.method);
    if (!calls.hold || message.method !== calls.hold) return post.call(this, message);
    calls.hold = undefined;
    calls.release = () => {
      calls.release = undefined;
      post.call(this, message);
    };
  };
}

async function openReport(page) {
  await button(page, "File").click();
  const body = await downloaded(page, () => page.getByRole("menuitem", { name: "Report" }).click());
  const [report, url] = [await page.context().newPage(), new URL("saved", page.url()).href];
  await report.route(url, (route) => route.fulfill({ contentType: "text/html", body }));
  await report.goto(url);
  return report;
}

async function type(page, name, text) {
  await field(page, name).fill(text);
  await page.keyboard.press("Enter");
}

test("cholesterol raises heart disease much as regression says, and no question learns again", async (t) => {
  const files = ["real/heart.csv", "faults/heart.beliefs.csv", "faults/heart.tiers.csv"].map((name) => shared(t, name));
  if (files.includes(undefined)) return;
  const { page } = await openApp(t);
  await settled(page);
  await page.getByLabel("Open data").setInputFiles(files);
  await page.locator('[data-edge^="belief"]').first().waitFor({ state: "attached" });
  await page.locator(".canvas-lane").first().waitFor();
  await settled(page);
  await page.keyboard.press("Escape");
  await showTab(page, "Effects");
  await node(page, "chol").click();
  await node(page, "disease").click();
  await answered(page);
  await page.evaluate(recordCalls);
  await choose(page, "State", "yes");
  const text = await answered(page);
  const { estimate, low, high } = await figuresOf(page, "Effect");
  assert.ok(estimate > 0 && low < 32 && high > 5, text);
  await page.locator('[data-edge][aria-label^="Carries the effect: chol → disease"]').waitFor({ state: "attached" });
  await page.getByText(/^By chol/).waitFor();

  const report = await openReport(page);
  assert.deepEqual((await report.locator("h2").allInnerTexts()).slice(0, 2), [
    "The question and its answer",
    "The network",
  ]);
  assert.equal(await report.locator(".answer").innerText(), text);
  assert.deepEqual(await figuresOf(report, "Effect"), { estimate, low, high });
  await report.close();

  await type(page, "To", "9000");
  assert.match(await alertText(page), /chol.*564|564.*chol/s);
  assert.equal(await sentence(page).count(), 0);
  await type(page, "To", "300");
  assert.match(await answered(page), /300/);
  assert.equal((await asked(page)).length, 1);

  await page.getByRole("radio", { name: "All causes" }).check();
  const rows = page.getByRole("group", { name: "What changes disease" }).getByRole("button");
  await rows.first().waitFor();
  const causes = await rows.locator("text:first-of-type").allTextContents();
  assert.deepEqual(causes.sort(), ["age", "chol", "fbs", "sex", "trestbps"]);
  assert.match(String(await downloaded(page, () => button(page, "SVG").click())), /What changes disease/);
  await rows.filter({ hasText: "sex" }).press("Enter");
  assert.match(await answered(page), /sex/);
  assert.equal((await asked(page)).length, 2);
  const methods = await page.evaluate(() => [...calls]);
  assert.deepEqual(
    new Set(methods.filter((name) => /effect|causes|learn|part/.test(name))),
    new Set(["effect", "causes"]),
  );
});

test("Simpson's paradox gets the right sign, and its question is stopped, refused, undone, renamed and reloaded", async (t) => {
  const page = await start(t, SIMPSON, SIMPSON_TIERS);
  for (const name of ["drug", "recovered"]) await node(page, name).press("Enter");
  await answered(page);
  await choose(page, "State", "yes");
  await answered(page);
  await choose(page, "To", "yes");
  const text = await answered(page);
  assert.match(text, /severity/);
  await page.locator('[data-edge][aria-label="Confounds it: severity → drug"]').waitFor({ state: "attached" });
  const report = await openReport(page);
  assert.equal(await report.locator(".answer").innerText(), text);
  for (const shown of [page, report]) {
    const [effect, plain] = [await figuresOf(shown, "Effect"), await figuresOf(shown, "Plain difference")];
    assert.ok(effect.estimate > 0 && effect.low < 20 && effect.high > 20, text);
    assert.equal(plain.estimate, -16);
  }
  await report.close();

  for (const [cause, reason] of [
    ["recovered", /recovered.*(both|itself|same|twice|different)/s],
    ["site", /site.*(one|same|never|constant)/s],
  ]) {
    await choose(page, "Cause", cause);
    assert.match(await alertText(page), reason);
    await button(page, "Undo").click();
    assert.equal(await answered(page), text);
  }

  await page.evaluate(recordCalls);
  await page.evaluate(() => (calls.hold = "effect"));
  await choose(page, "State", "no");
  await button(page, "Stop").click();
  await button(page, "Try again").waitFor();
  await button(page, "Try again").click();
  assert.notEqual(await answered(page), text);
  assert.ok((await figuresOf(page, "Effect")).estimate < 0);

  await page.getByRole("button", { name: /^Remove drug/ }).click();
  await eventually(() => asked(page), []);
  await button(page, "Undo").click();
  await eventually(() => asked(page), ["drug on recovered = no\nfrom no to yes"]);

  await showTab(page, "Data");
  await page.getByRole("list", { name: "Columns" }).getByTitle("drug", { exact: true }).click();
  for (const [label, name] of [
    ["Name of yes", "given"],
    ["Name", "pill"],
  ]) {
    await page.getByRole("textbox", { name: label, exact: true }).fill(name);
    await page.keyboard.press("Enter");
    await page.getByLabel("Name of given").waitFor();
  }
  await page.getByRole("list", { name: "Columns" }).getByTitle("pill", { exact: true }).waitFor();
  await page.locator(".save-status", { hasText: /^Saved/ }).waitFor();
  await page.reload();
  await settled(page);
  await showTab(page, "Effects");
  assert.match(await answered(page), /pill.*given/s);
  assert.deepEqual(await asked(page), ["pill on recovered = no\nfrom no to given"]);

  const recoded = SIMPSON.buffer.toString().replaceAll(",no,A", ",died,A");
  await page.getByLabel("Open data").setInputFiles(textFile("newer.csv", recoded));
  await page.getByText("replaced the table").waitFor();
  await showTab(page, "Effects");
  assert.match(await alertText(page), /recovered.*\bno\b|\bno\b.*recovered/s);
});

test("an answer asks what came first, takes a set by hand, and has no number beside an unmeasured cause", async (t) => {
  const page = await start(t, SIMPSON);
  await choose(page, "Cause", "drug");
  await choose(page, "Outcome", "recovered");
  assert.match(await answered(page), /^If drug comes before recovered/);
  const unsure = await figuresOf(page, "Effect");
  assert.ok(unsure.low < -16 && unsure.high > 20);
  assert.ok((await figuresOf(page, "If it came before")).low > 0);

  const checklist = page.getByRole("group", { name: "Came before drug" });
  assert.ok(await checklist.getByLabel("severity").isChecked());
  await button(page, "Save as tiers").click();
  await eventually(async () => /^Setting.*raises.*adjusted for severity/s.test(await answered(page)), true);
  assert.equal(await checklist.count(), 0);
  assert.equal(await page.getByRole("complementary", { name: "Answer" }).locator(".callout.warn").count(), 0);

  await choose(page, "Adjust for", "My own set");
  await page.getByRole("group", { name: "My set" }).getByLabel("severity").uncheck();
  await page.getByText("Your set leaves out what came before drug").waitFor();
  assert.match(await answered(page), /lowers.*adjusted for nothing/s);
  for (const _ of ["the tick", "the own set", "the tiers"]) await button(page, "Undo").click();
  await eventually(async () => (await answered(page)) && checklist.count(), 1);
  assert.deepEqual(await figuresOf(page, "Effect"), unsure);

  const hidden = "from,to,forward,reverse,none,kind\ndrug,recovered,1,0,0,\ndrug,recovered,,,,confounded\n";
  await page.getByLabel("Open data").setInputFiles(textFile("beliefs.csv", hidden));
  await page.getByText(/^Read /).waitFor();
  await showTab(page, "Effects");
  const text = await answered(page);
  assert.match(text, /unmeasured/);
  const report = await openReport(page);
  assert.equal(await report.locator(".answer").innerText(), text);
  assert.match(
    await report.getByRole("table", { name: "Unmeasured causes" }).innerText(),
    /drug\s+recovered|recovered\s+drug/,
  );
  for (const shown of [page, report]) assert.equal(await shown.locator(".effect-chart").count(), 0);
  await report.close();

  await showTab(page, "What if");
  const caution = page.getByText("drug may share an unmeasured cause with recovered.");
  const given = node(page, "drug").getByRole("button", { name: /yes/ });
  await given.click();
  await page.getByText("Chance of seeing this").waitFor();
  assert.equal(await caution.count(), 0, "an observation needs no caution");
  await page.getByRole("radio", { name: "Intervene (do)" }).check();
  await given.click();
  await caution.waitFor();
  assert.match(String(await downloaded(page, () => button(page, "SVG").click())), /Caution: drug may share/);
});

/** Rain adds 0.7 × 0.6 = 42 points to the chance of frogs, all through mud. No data could tell that it comes first. */
const POND = textFile(
  "pond.bif",
  `network pond {}
${["rain", "mud", "frogs"].map((name) => `variable ${name} { type discrete [ 2 ] { no, yes }; }`).join("\n")}
probability ( rain ) { table 0.5, 0.5; }
probability ( mud | rain ) { (no) 0.9, 0.1; (yes) 0.2, 0.8; }
probability ( frogs | mud ) { (no) 0.9, 0.1; (yes) 0.3, 0.7; }`,
);

test("an opened network's graph gives the order, and the answer says where it comes from", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  await page.getByLabel("Open data").setInputFiles(POND);
  await button(page, "Open").click();
  await page.getByRole("tab", { name: "What if", selected: true }).waitFor();
  await showTab(page, "Effects");
  await choose(page, "Cause", "rain");
  await choose(page, "Outcome", "frogs");
  assert.match(await sentence(page).innerText(), /^Setting rain/);
  assert.doesNotMatch(await sentence(page).innerText(), /mud/);
  const { estimate, low, high } = await figuresOf(page, "Effect");
  assert.ok(Math.abs(Math.abs(estimate) - 42) < 7 && high - low < 15, `${estimate}: ${low} to ${high}`);
  const source = "estimated from 1,000 rows drawn from pond.bif";
  await page.getByText(source).waitFor();
  const report = await openReport(page);
  await report.getByText(source).waitFor();
  await report.close();
  await choose(page, "Cause", "mud");
  await choose(page, "Outcome", "rain");
  await sentence(page).getByText("Setting mud cannot change rain").waitFor();

  await showTab(page, "Data");
  await page
    .getByLabel("Replace table")
    .setInputFiles(textFile("own.csv", String(CHAIN.buffer).replace("delay", "frogs")));
  await page.getByText("replaced the table").waitFor();
  await showTab(page, "Effects");
  assert.match(await answered(page), /^If mud comes before rain/);
  assert.equal(await page.getByText("drawn from pond.bif").count(), 0);
});
