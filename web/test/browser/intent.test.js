import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { openApp } from "../support/browser.js";
import { beliefsDrawn, button, CHAIN, downloaded, eventually, openData, settled, textFile } from "../support/page.js";

const fixture = (name) =>
  fileURLToPath(new URL(`../../../engine/cmd/credence/testdata/beliefs/${name}`, import.meta.url));

test("each way in takes what it is for, and names anything else", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  await openData(page, CHAIN);
  const give = (label, file) => page.getByLabel(label).setInputFiles(file);
  const isRefused = async (text) => {
    await page.getByRole("alert").getByText(text).waitFor();
    assert.match(await page.locator(".project-title").innerText(), /chain\.csv/);
  };

  await give("Import beliefs", textFile("plans.csv", "variable,tier,price\nbasic,1,10\nplus,2,20\n"));
  await isRefused(/plans\.csv seems to be a table of data, not beliefs.*Open data/);
  await give("Import beliefs", fixture("beliefs.xlsx"));
  await isRefused(/beliefs\.xlsx: line 2: there is no variable “smoke”/);
  await give("Open data", textFile("logo.svg", '<svg xmlns="x">\n<g/>\n<g/>\n</svg>'));
  await isRefused("logo.svg seems to be an SVG picture");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("Dear Ann,\nThe roads were muddy today.\nSee you soon"));
  await page.locator(".project-title").click();
  await page.keyboard.press("ControlOrMeta+V");
  await isRefused("The pasted text seems to be prose");

  await give("Import beliefs", fixture("arcs.csv"));
  await page.getByLabel("How sure is each arc?").fill("70");
  await button(page, "Add beliefs").click();
  const believed = ["Belief (arcs.csv): mud → delay, 70%", "Belief (arcs.csv): rain → mud, 70%"];
  await eventually(() => beliefsDrawn(page), believed);
  await give("Import beliefs", textFile("never.csv", "from,to\ndelay,rain\nfrogs,mud\n"));
  await page.getByRole("radio", { name: "Forbid its arcs" }).check();
  await page.getByText("Not in the table: frogs.").waitFor();
  await button(page, "Forbid").click();
  await page.getByText("Read 1 belief from never.csv.").waitFor();

  await page.getByRole("tab", { name: "Data" }).click();
  await give("Replace table", textFile("tiers.csv", "variable,tier\nrain,1\ndelay,2\n"));
  await isRefused(/tiers\.csv seems to be a file of tiers, not a table.*Import beliefs/);
  await button(page, "Import it").click();
  await page.getByText("Read 2 tiers from tiers.csv.").waitFor();
  await page.getByRole("tab", { name: "Network" }).click();
  const saved = await downloaded(page, () => button(page, "Export beliefs").click());
  assert.match(String(saved), /\ndelay,rain,0,0\.5,0\.5,never\.csv,,\nrain,,,,,,tier,1\ndelay,,,,,,tier,2\n$/);
  await give("Import beliefs", textFile("all.csv", saved));
  await page.getByText("Read 3 beliefs and 2 tiers from all.csv.").waitFor();
});
