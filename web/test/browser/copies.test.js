import assert from "node:assert/strict";
import { test } from "node:test";
import { openApp } from "../support/browser.js";
import { beliefsDrawn, eventually, openData, textFile } from "../support/page.js";

const rows = Array.from({ length: 120 }, (_, i) => {
  const [mm, soil] = [((i * 37) % 120) / 4, i % 3];
  return [mm, (mm / 25.4).toFixed(2), +(soil === 0), +(soil === 1), +(soil === 2), soil === 0 && i % 5 ? "yes" : "no"];
});
const FIELDS = textFile("fields.csv", ["rain_mm,rain_in,soil_clay,soil_loam,soil_sand,mud", ...rows].join("\n"));
const CONDENSED = ["rain_mm", "soil", "mud"];

const showTab = (page, name) => page.getByRole("tab", { name }).click();
const inUse = (page) => page.locator(".column-card:not(.set-aside) strong").allTextContents();

test("copies and indicators are named on the Data tab, and come back in one step", async (t) => {
  const { page } = await openApp(t);
  await openData(page, FIELDS);
  await showTab(page, "Data");
  await eventually(() => inUse(page), CONDENSED);
  const reasons = await page.locator(".column-card .reason").allTextContents();
  assert.deepEqual(reasons, ["A copy of rain_mm", "Part of soil", "Part of soil", "Part of soil"]);

  await page.locator(".column-card").getByText("soil_loam", { exact: true }).click();
  await page.getByLabel("Include in the network").click();
  await eventually(() => inUse(page), ["rain_mm", "soil_clay", "soil_loam", "soil_sand", "mud"]);
  await page.keyboard.press("Control+z");
  await eventually(() => inUse(page), CONDENSED);
  await page.getByLabel("Keep one column for each").click();
  await eventually(async () => (await inUse(page)).length, 6);
});

test("imported beliefs bring back the copy that they name, which then stays", async (t) => {
  const { page } = await openApp(t);
  await openData(page, FIELDS);
  await page
    .getByLabel("Open data")
    .setInputFiles(textFile("b.csv", "from,to,forward,reverse,none\nrain_in,mud,0.8,0.1,0.1\nsoil,mud,0.8,0.1,0.1\n"));
  await eventually(async () => (await beliefsDrawn(page)).length, 2);
  await showTab(page, "Data");
  await page.locator(".column-card").getByText("rain_in", { exact: true }).click();
  await page.getByRole("button", { name: "Back to the guesses" }).click();
  await page.locator(".column-card").getByText("mud", { exact: true }).click();
  await page.getByLabel("Include in the network").click();
  await eventually(() => inUse(page), ["rain_mm", "rain_in", "soil"]);
});
