import assert from "node:assert/strict";
import { test } from "node:test";
import { openApp } from "../support/browser.js";
import { button, downloaded, settled, textFile } from "../support/page.js";
import { workbook } from "../support/workbook.js";

test("a column is predicted for another table, and cross-validated", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  await page.getByRole("tab", { name: "What if" }).click();
  await page.getByText("Predict a column").click();
  await page.getByLabel("Column to predict").selectOption("Breathless");

  const rows = textFile("new.csv", "Bronchitis,Smoking\nyes,yes\nno,no\n");
  const csv = await downloaded(page, () => page.getByLabel("Pick rows to predict").setInputFiles(rows));
  assert.match(csv.toString(), /Predicted Breathless.*\nyes,yes,yes,.*\nno,no,no,/);

  const pick = (name, text) => page.getByLabel("Pick rows to predict").setInputFiles(textFile(name, text));
  const success = page.getByText("Saved 2 predictions");
  await success.waitFor();
  await pick("other.csv", "x,y\n1,2\n");
  await page.getByRole("alert").waitFor();
  assert.equal(await success.count(), 0);
  await pick("gap.csv", "Bronchitis,Smoking\nyes,yes\n,\nno,no\n");
  assert.match(await success.innerText(), /leave out 1 row with no cell filled, the first on line 3/);
  assert.equal(await page.getByRole("alert").count(), 0);

  const western = {
    ...textFile("western.csv", ""),
    buffer: Buffer.from("Name;Bronchitis;Smoking\nZoé;yes;yes\n", "latin1"),
  };
  const decoded = await downloaded(page, async () => {
    await page.getByLabel("Pick rows to predict").setInputFiles(western);
    const dialog = page.getByRole("dialog", { name: "How is western.csv written?" });
    await dialog.getByLabel("Encoding").selectOption("windows-1252");
    await dialog.getByRole("button", { name: "Open" }).click();
  });
  assert.match(decoded.toString(), /\nZoé,yes,yes,yes,/);

  const sheets = workbook("patients.xlsx", [
    ["Notes", [["About"], ["A survey"]]],
    [
      "New",
      [
        ["Bronchitis", "Smoking"],
        ["no", "no"],
      ],
    ],
  ]);
  const chosen = await downloaded(page, async () => {
    await page.getByLabel("Pick rows to predict").setInputFiles(sheets);
    await page.getByRole("button", { name: /^New\s*2 rows/ }).click();
  });
  assert.match(chosen.toString(), /Predicted Breathless.*\nno,no,no,/);

  await button(page, "Cross-validate").click();
  const figures = page.getByRole("table", { name: "Cross-validation" }).getByRole("cell");
  await figures.first().waitFor();
  const [, byFrequency, , dataAlone, , withBeliefs] = (await figures.allInnerTexts()).map(Number);
  assert.ok(Math.max(dataAlone, withBeliefs) < byFrequency - 0.1);
});
