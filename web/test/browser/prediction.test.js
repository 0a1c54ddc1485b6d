import assert from "node:assert/strict";
import { test } from "node:test";
import { openApp } from "../support/browser.js";
import { button, downloaded, settled, textFile } from "../support/page.js";

test("a column is predicted for another table, and cross-validated", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  await page.getByRole("tab", { name: "What if" }).click();
  await page.getByText("Predict a column").click();
  await page.getByLabel("Column to predict").selectOption("Breathless");

  const rows = textFile("new.csv", "Bronchitis,Smoking\nyes,yes\nno,no\n");
  const csv = await downloaded(page, () => page.getByLabel("Pick rows to predict").setInputFiles(rows));
  assert.match(csv.toString(), /Predicted Breathless.*\nyes,yes,yes,.*\nno,no,no,/);

  await button(page, "Cross-validate").click();
  const figures = page.getByRole("table", { name: "Cross-validation" }).getByRole("cell");
  await figures.first().waitFor();
  const [, byFrequency, , dataAlone, , withBeliefs] = (await figures.allInnerTexts()).map(Number);
  assert.ok(Math.max(dataAlone, withBeliefs) < byFrequency - 0.1);
});
