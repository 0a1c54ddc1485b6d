import assert from "node:assert/strict";
import { test } from "node:test";
import { openApp } from "../support/browser.js";
import { during, installGate } from "../support/gate.js";
import { atRest, eventually, openData, textFile } from "../support/page.js";

const rows = Array.from({ length: 90 }, (_, i) => {
  const rain = (i * 37) % 90;
  return [
    rain / 3,
    ["low", "medium", "high"][Math.floor((rain + (i % 7) * 5) / 41)],
    ["red", "amber", "green"][i % 3],
    i % 4 ? "" : "light",
    1 + (i % 2),
  ];
});
const FIELDS = textFile("fields.csv", ["rain_mm,mud,light,set,plots", ...rows].join("\n"));

const showTab = (page, name) => page.getByRole("tab", { name }).click();
const card = (page, name) => page.locator(".column-card", { has: page.getByText(name, { exact: true }) });
const states = (page) =>
  page.locator(".states input[type=text]").evaluateAll((inputs) => inputs.map(({ value }) => value));

test("ordered answers are recognised, and can be ordered by hand", async (t) => {
  const { page } = await openApp(t);
  await openData(page, FIELDS);
  await showTab(page, "Data");
  await card(page, "mud").click();
  await eventually(() => states(page), ["low", "medium", "high"]);
  await page.getByRole("button", { name: "Move medium up" }).click();
  await eventually(() => states(page), ["medium", "low", "high"]);
  assert.equal(await page.getByLabel("Read as").inputValue(), "ordered");

  await card(page, "light").click();
  await page.getByLabel("Read as").selectOption("Ordered answers");
  await card(page, "light").getByText("3 ordered").waitFor();
  await page.getByRole("button", { name: "Move green up" }).click();
  await eventually(() => states(page), ["green", "amber", "red"]);
  await page.getByLabel("Read as").selectOption("Categories");
  await card(page, "light").getByText("3 states").waitFor();
});

test("columns of counts and interventions are chosen, and a wrong one is refused with its line", async (t) => {
  const { page } = await openApp(t);
  await openData(page, FIELDS);
  await page.getByText("“set” may describe the rows").waitFor();
  await page.getByRole("button", { name: "Review" }).click();
  const [counts, interventions] = ["Counts", "Was set"].map((name) => page.getByRole("combobox", { name }));
  await counts.selectOption("mud");
  await page.getByText(/line 2 has “low” in “mud”/).waitFor();
  await eventually(() => counts.inputValue(), "");
  await counts.selectOption("plots");
  await card(page, "plots").getByText("Counts of cases").click();
  await page.getByText("90 rows stand for 135 cases").waitFor();
  await page.locator(".project-title", { hasText: "135 cases" }).waitFor();
  await interventions.selectOption("set");
  await card(page, "set").getByText("What was set").waitFor();
});

for (const [order, isMistakeFirst] of [
  ["before", true],
  ["after", false],
]) {
  test(`evidence is typed as a number, and outlives a mistake made just ${order} it`, async (t) => {
    const { page } = await openApp(t);
    await openData(page, FIELDS);
    await showTab(page, "What if");
    await page.getByLabel("Find a variable").selectOption("rain_mm");
    await atRest(page);
    const type = async (text) => {
      await page.getByLabel("A value of rain_mm").fill(text);
      await page.keyboard.press("Enter");
    };
    const set = () => page.getByRole("list", { name: "What is set" }).locator("span").allTextContents();

    await page.evaluate(installGate);
    await during(page, "query", () => type(isMistakeFirst ? "wet" : "25.5"));
    if (isMistakeFirst) await page.getByRole("button", { name: /^light = red/ }).click();
    else await type("wet");
    await page.getByText(/Give a number/).waitFor();
    await atRest(page);
    const kept = isMistakeFirst ? "= red" : "= 25.5";
    await eventually(async () => (await set()).map((text) => text.includes(kept)), [true]);
  });
}
