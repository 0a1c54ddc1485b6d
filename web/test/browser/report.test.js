import assert from "node:assert/strict";
import { test } from "node:test";
import { openApp } from "../support/browser.js";
import { button, CHAIN, downloaded, node, openData, settled, textFile } from "../support/page.js";
import { openReport, rowsOf } from "../support/report.js";
import { choose } from "../support/stored.js";

/** Of 200 who take the drug 160 are severe cases, and of 200 who do not, 40. Sleep has nothing to do with anything. */
const TRIAL = textFile(
  "trial.csv",
  `severity,drug,recovered,sleep\n${[
    ["mild,no", 112, 48],
    ["mild,yes", 36, 4],
    ["severe,no", 4, 36],
    ["severe,yes", 48, 112],
  ]
    .flatMap(([group, yes, no]) =>
      ["good", "poor"].map(
        (sleep) => `${group},yes,${sleep}\n`.repeat(yes / 2) + `${group},no,${sleep}\n`.repeat(no / 2),
      ),
    )
    .join("")}`,
);
const TIERS = textFile("tiers.csv", "variable,tier\nseverity,1\ndrug,2\nrecovered,3\nsleep,3\n");

async function start(t, table) {
  const { page } = await openApp(t);
  await settled(page);
  await openData(page, table);
  return page;
}

async function ask(page, cause, outcome) {
  for (const name of [cause, outcome]) await node(page, name).click();
  await page.locator(".effect-sentence", { hasText: outcome }).waitFor();
}

test("a title and an author head the report as text, and are saved with the project", async (t) => {
  const [title, author] = ["</title><i>Mud & delay", '"><img src=x> of the roads office'];
  const page = await start(t, CHAIN);
  await choose(page, "Title and author…");
  await page.keyboard.type(title);
  await page.keyboard.press("Tab");
  await page.keyboard.type(author);
  const titled = await openReport(page, () => button(page, "Save the report").click());
  assert.equal(await titled.locator("h1").innerText(), title);
  assert.equal(await titled.title(), `${title} · Credence report`);
  assert.equal(await titled.locator(".author").innerText(), author);
  assert.equal(await titled.locator("i, img").count(), 0);
  await titled.close();

  const buffer = await downloaded(page, () => choose(page, "Save project"));
  await openData(page, TRIAL);
  await page.getByLabel("Open data").setInputFiles({ name: "saved.credence", mimeType: "text/plain", buffer });
  await page.locator(".project-title", { hasText: CHAIN.name }).waitFor();
  await choose(page, "Title and author…");
  assert.equal(await page.getByRole("textbox", { name: "Author" }).inputValue(), author);
  await page.getByRole("textbox", { name: "Title" }).fill(" ");
  const untitled = await openReport(page, () => button(page, "Save the report").click());
  assert.equal(await untitled.locator("h1").innerText(), CHAIN.name);
});

test("the report compares the groups, and says once what questions share", async (t) => {
  const page = await start(t, TRIAL);
  await page.getByLabel("Open data").setInputFiles(TIERS);
  await page.getByText(/Read \d+ tiers/).waitFor();
  await settled(page);
  await page.getByRole("tab", { name: "Effects" }).click();
  await ask(page, "drug", "recovered");
  await page.getByText("More choices").click();
  await page.getByRole("combobox", { name: "Through" }).selectOption("sleep");
  await page.getByRole("img", { name: "Direct, and through sleep" }).waitFor();
  await ask(page, "drug", "sleep");
  await ask(page, "drug", "recovered");
  const report = await openReport(page);
  const [split, , plain] = await report.locator("article").all();
  assert.match(await split.innerText(), /Through sleep\. The direct effect/);
  assert.equal(await split.getByRole("img", { name: "Direct, and through sleep" }).count(), 1);
  assert.match(await plain.innerText(), /the answer is that to question 1/);

  const sample = await rowsOf(report, "The sample by drug");
  assert.deepEqual(sample.get("severe"), ["40 (20.0%)", "160 (80.0%)"]);
  assert.deepEqual(sample.get("yes"), ["116 (58.0%)", "84 (42.0%)"]);
  assert.match(sample.get("Variable")[0], /^drug = no\(n\s=\s200\)$/);

  // Shares of 0.8 and 0.2 each have a deviation of 0.4.
  const [before, after] = (await rowsOf(report, "Balance")).get("severity = severe");
  assert.equal(before, "1.50");
  assert.ok(Math.abs(after.replace("−", "-")) < 0.1, after);
  assert.equal(await report.getByRole("img", { name: "Overlap" }).count(), 1);

  const said = await report.locator("section > p, article > p, .sources li").allInnerTexts();
  assert.deepEqual(said, [...new Set(said)]);
  assert.equal(said.join(" ").match(/g-formula/g).length, 1);
  assert.equal(await report.locator("h2").last().innerText(), "Sources");
});
