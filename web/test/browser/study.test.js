import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { openApp, shared } from "../support/browser.js";
import {
  beliefsDrawn,
  button,
  connect,
  downloaded,
  eventually,
  learnedArcs,
  node,
  openData,
  settled,
} from "../support/page.js";
import { SLOW_MACHINE } from "../support/student.js";

const manual = await readFile(new URL("../../../docs/study.md", import.meta.url), "utf8");
const QUOTED = manual.match(/(?<=^ *> ).*/gm).join(" ");

/** In points. Another version of Go may round differently, and so draw other graphs. */
const SAMPLING_ERROR = 2;

const CODES = ["cp", "restecg", "thal"];
const TIERS = [["age", "sex"], ["trestbps", "chol", "fbs"], ["disease"]];
const RISKS = ["chol", "trestbps", "fbs"];

test("the manual's study of heart disease gives the answer that it quotes", async (t) => {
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
  const [found, quoted] = [answer, QUOTED].map((text) => text.replaceAll("−", "-").match(/-?\d+/g));
  assert.equal(found.length, quoted.length, answer);
  for (const [i, figure] of found.entries()) assert.ok(Math.abs(figure - quoted[i]) <= SAMPLING_ERROR, answer);
  assert.match(answer, /adjusted for age, fbs, sex and trestbps/);

  await button(page, "File").click();
  const report = String(await downloaded(page, () => page.getByRole("menuitem", { name: "Report" }).click()));
  assert.ok(report.includes(answer));
  const links = report.split("<tr>").filter((row) => /^<td>\w+ [—→] \w+<\/td>/.test(row));
  const open = links.filter((row) => row.includes(">open</td>"));
  assert.ok(open.length > 0 && open.length < links.length);
  assert.deepEqual(
    links.filter((row) => /^<td>\w+ —/.test(row)),
    open,
    "a link has no head just where its direction is open",
  );
});
