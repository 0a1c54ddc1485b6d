import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/paths.js";
import { openApp } from "../support/browser.js";
import { alertText, button, downloaded, node, settled, textFile } from "../support/page.js";
import { saved } from "../support/stored.js";

const fixture = (reader, name) => join(ROOT, "engine/internal/data", reader, "testdata", name);
const pick = (page, file) => page.getByLabel("Open data").setInputFiles(file);

async function shows(page, column, texts) {
  await node(page, column).waitFor();
  await page.getByRole("tab", { name: "Data" }).click();
  await page
    .getByRole("button", { name: new RegExp(`^${column}\\b`) })
    .first()
    .click();
  for (const text of texts) await page.getByText(text).first().waitFor();
}

for (const [file, column, texts] of [
  [fixture("statfile", "survey.sav"), "party", ["Which party did you vote for?", "Green", "“9 = Refused”"]],
  [fixture("workbook", "percent-mixed.xlsx"), "x", ["5% is 0.05", "0.2 to < 0.36"]],
]) {
  test(`what a file knows of “${column}” survives a reload and a project file`, async (t) => {
    const { page } = await openApp(t);
    await settled(page);
    await pick(page, file);
    await shows(page, column, texts);
    await saved(page);
    const project = await downloaded(page, () => page.keyboard.press("Control+s"));
    await page.getByRole("tab", { name: "Network" }).click();
    await page.reload();
    await shows(page, column, texts);

    const other = await openApp(t);
    await settled(other.page);
    await pick(other.page, textFile("saved.credence", project));
    await shows(other.page, column, texts);
  });
}

test("an old Stata file asks for its encoding alone, and one that is cut short says so", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  await pick(page, textFile("half.dta", readFileSync(fixture("statfile", "farm.dta")).subarray(0, 3000)));
  assert.match(await alertText(page), /half\.dta: this Stata file is cut short or damaged: it ends within row \d+/);
  assert.equal(await button(page, "Read it another way").count(), 0);

  await pick(page, fixture("statfile", "latin-114.dta"));
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Encoding").selectOption({ label: "Western European (1252)" });
  await dialog.getByText(/thé/).waitFor();
  assert.equal(await dialog.getByLabel("Separator").count(), 0);
  await button(dialog, "Open").click();
  await node(page, "drink").waitFor();
  await page.getByRole("tab", { name: "Data" }).click();
  await page.getByText("café").first().waitFor();
  await page.getByLabel("Encoding").waitFor();
  assert.equal(await page.getByLabel("Separator").count(), 0);
});

test("a workbook has title lines to choose, but no encoding or separator", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  await pick(page, fixture("workbook", "percent-mixed.xlsx"));
  await node(page, "x").waitFor();
  await page.getByRole("tab", { name: "Data" }).click();
  await page.getByLabel("Title lines").waitFor();
  assert.equal(await page.getByLabel(/Encoding|Separator/).count(), 0);
});
