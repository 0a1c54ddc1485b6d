import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { openApp, shared } from "../support/browser.js";
import { beliefsDrawn, button, connect, eventually, learnedArcs, node, openData, settled } from "../support/page.js";
import { openReport, rowsOf } from "../support/report.js";
import { choose } from "../support/stored.js";
import { SLOW_MACHINE } from "../support/student.js";

const manual = await readFile(new URL("../../../docs/study.md", import.meta.url), "utf8");
const [ANSWER, HIDDEN_CAUSE] = manual.match(/(^ *> .*\n)+/gm).map((lines) => lines.replace(/\s*>\s+/g, " ").trim());

/** In points. Another version of Go may round differently, and so draw other graphs. */
const SAMPLING_ERROR = 2;

const CODES = ["cp", "restecg", "thal"];
const TIERS = [["age", "sex"], ["trestbps", "chol", "fbs"], ["disease"]];
const TITLE = "Cholesterol and heart disease";
const RISKS = ["chol", "trestbps", "fbs"];

const FIGURE = /[-+−]?\d+(?:\.\d+)?/g;
const figuresIn = (text) => text.match(FIGURE).map((figure) => Number(figure.replace("−", "-")));

/** The figures of the passage that the pattern finds in the manual. */
const quoted = (pattern) => figuresIn(manual.replace(/\s+/g, " ").match(pattern)[0]);

const hiddenCause = (page) =>
  page.locator("section", { hasText: "If a cause is hidden" }).locator("p").last().innerText();

function assertNear(found, expected, error = SAMPLING_ERROR) {
  assert.equal(found.length, expected.length, `${found} against ${expected}`);
  for (const [i, figure] of found.entries()) {
    assert.ok(Math.abs(figure - expected[i]) <= error, `${found} against ${expected}`);
  }
}

function assertQuoted(found, quotation) {
  assert.equal(found.replace(FIGURE, "#"), quotation.replace(FIGURE, "#"));
  assertNear(figuresIn(found), figuresIn(quotation));
}

test("the manual's study of heart disease gives the answers and the report that it quotes", async (t) => {
  const path = shared(t, "real/heart.csv");
  if (!path) return;
  const { page } = await openApp(t, SLOW_MACHINE);
  await node(page, "Smoking").waitFor();
  await openData(page, path);
  const listed = await page.getByRole("list", { name: "Learned arcs" }).locator("button > span").allTextContents();
  assert.ok(
    listed.some((link) => /^(thalach — age|age — thalach)$/.test(link)),
    String(listed),
  );

  await page.getByRole("tab", { name: "Data" }).click();
  for (const name of CODES) {
    const card = page.locator(".column-card", { has: page.getByText(name, { exact: true }) });
    await card.click();
    await page.getByLabel("Read as").selectOption("Categories");
    await card.getByText(/\d states/).waitFor();
  }
  await page.getByRole("tab", { name: "Network" }).click();
  await settled(page);

  await button(page, "Skip this step").click();
  const cardHeight = async () => (await node(page, "age").boundingBox()).height;
  const usualHeight = await cardHeight();
  for (const _ of TIERS) await button(page, "Add a tier").click();
  await button(page, "All the rest go in tier 4").waitFor();
  await settled(page);
  await eventually(async () => (await cardHeight()) > 0.65 * usualHeight, true);
  const variables = page.getByRole("list", { name: "Variables" }).getByRole("listitem");
  for (const [tier, members] of TIERS.entries()) {
    for (const name of members) {
      const row = variables.filter({ has: page.getByText(name, { exact: true }) });
      await row.click();
      await page.getByRole("combobox", { name: "Tier", exact: true }).selectOption(`Tier ${tier + 1}`);
      await row.getByText(`Tier ${tier + 1}`).waitFor();
    }
  }
  await button(page, "All the rest go in tier 4").click();
  await page.keyboard.press("Escape");
  await button(page, "Learn").click();
  await settled(page);

  for (const risk of RISKS) {
    await connect(page, risk, "disease");
    await eventually(async () => (await beliefsDrawn(page)).includes(`Belief: ${risk} → disease, 80%`), true);
    await page.getByText("Press Learn to take in your last change.").waitFor();
    assert.equal(await page.getByRole("img", { name: /^Both together/ }).count(), 0);
    await page.keyboard.press("Escape");
  }
  await button(page, "Learn").click();
  const verdicts = page.getByRole("list", { name: "Verdicts" }).getByRole("listitem");
  await eventually(() => verdicts.count(), RISKS.length);
  await settled(page);
  assert.equal(await verdicts.filter({ hasText: "Undecided" }).count(), RISKS.length);
  assert.ok(!(await learnedArcs(page)).includes("chol → disease"));

  await page.getByRole("tab", { name: "Effects" }).click();
  await node(page, "chol").click();
  await node(page, "disease").click();
  const answer = await page.locator(".effect-sentence").innerText();
  assertQuoted(answer, ANSWER);
  assert.match(answer, /95% interval/);
  const outcomes = await page.locator(".outcomes td").allInnerTexts();
  assertNear(figuresIn(outcomes.slice(0, 2).join(" ")), quoted(/from \d+% to \d+%/));
  await page.getByText("No arrows lead from chol to disease").waitFor();

  const doubt = await hiddenCause(page);
  assertQuoted(doubt, HIDDEN_CAUSE);
  assertNear(figuresIn(doubt).slice(-1), figuresIn(HIDDEN_CAUSE).slice(-1), 0.1); // the E-value is a ratio

  await page.getByText("More choices").click();
  await page.getByRole("combobox", { name: "For whom" }).selectOption("By sex");
  const bySex = await page.getByRole("img", { name: "The effect by sex" }).getAttribute("aria-label");
  assertNear(figuresIn(bySex), quoted(/\S+ points for women.*? for men \(.*?\)/));

  const shown = [await page.locator(".effect-sentence").innerText(), await hiddenCause(page)];
  await choose(page, "Title and author…");
  await page.getByRole("textbox", { name: "Title" }).fill(TITLE);
  const report = await openReport(page, () => button(page, "Save the report").click());
  assert.equal(await report.locator("h1").innerText(), TITLE);
  const text = await report.locator("article").innerText();
  for (const said of [...shown, "The effect by sex", "No arrows lead from chol to disease"]) {
    assert.ok(text.includes(said), said);
  }
  const sample = await rowsOf(report, "The sample by chol");
  const ages = sample.get("age").map((cell) => figuresIn(cell)[0]);
  assertNear(ages, quoted(/older \(.*?\)/).reverse(), 0.5);
  const balance = await rowsOf(report, "Balance");
  assertNear(figuresIn(balance.get("age").join(" ")), quoted(/difference in age from \S+ to \S+/), 0.02);
  assert.match(await report.locator(".methods").innerText(), /95%/);
  assert.match(await report.locator(".sources").innerText(), /Cinelli/);

  const links = (await report.content()).split("<tr>").filter((row) => /^<td>\w+ [—→] \w+<\/td>/.test(row));
  const open = links.filter((row) => row.includes(">open</td>"));
  assert.ok(open.length > 0 && open.length < links.length);
  assert.deepEqual(
    links.filter((row) => /^<td>\w+ —/.test(row)),
    open,
    "a link has no head just where its direction is open",
  );
});
