import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { openApp } from "../support/browser.js";
import { button, node, openData, settled, textFile } from "../support/page.js";

const exported = (name) =>
  fileURLToPath(new URL(`../../../engine/cmd/credence/testdata/exports/${name}`, import.meta.url));
const showTab = (page, name) => page.getByRole("tab", { name }).click();

test("a survey's questions describe its columns", async (t) => {
  const { page } = await openApp(t);
  await openData(page, exported("qualtrics.csv"));
  await showTab(page, "Data");
  await page.getByText("first 20 of 120 rows").waitFor();
  assert.equal(await page.getByLabel("Header rows").inputValue(), "3");
  await page.getByLabel("Find a column").fill("rested");
  await page.locator(".column-card").click();
  assert.equal(await page.locator(".column-description").innerText(), 'I feel rested\n{"ImportId":"QID2"}');
  await showTab(page, "What if");
  await page.getByLabel("Find a variable").selectOption("Q1");
  await page.locator(".column-description", { hasText: "I sleep well" }).waitFor();
});

test("a first row that could be data is asked about", async (t) => {
  const { page } = await openApp(t);
  const rows = Array.from({ length: 15 }, (_, i) => [20 + i, 60 + ((i * 7) % 15)]);
  await page
    .getByLabel("Open data")
    .setInputFiles(textFile("people.csv", ["age,weight", "unknown,refused", ...rows].join("\n")));
  await page.getByText("all 15 rows").waitFor();
  await button(page, "It is data").click();
  await page.getByText("all 16 rows").waitFor();
  assert.equal(await button(page, "It is data").count(), 0);
});

test("an expert is the same in another letter case, in a file and across files", async (t) => {
  const { page } = await openApp(t);
  await openData(page, exported("farm.csv"));
  await page.getByLabel("Open data").setInputFiles(exported("expert-case.csv"));
  await page.getByText(/Read 5 beliefs/).waitFor();
  await page.getByLabel("Open data").setInputFiles(textFile("more.csv", "from,to,prob,expert\nregion,cost,0.6,FARMER"));
  await page.getByText(/Read 1 belief/).waitFor();
  await settled(page);
  await node(page, "rain").waitFor();
  const shown = await page.locator("body").innerText();
  assert.deepEqual([...new Set(shown.match(/agronomist|farmer/gi))].sort(), ["Farmer", "agronomist"]);
});
