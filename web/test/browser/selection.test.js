import assert from "node:assert/strict";
import { test } from "node:test";
import { openApp } from "../support/browser.js";
import { answered, showTab } from "../support/effects.js";
import { button, CHAIN, downloaded, eventually, node, openData, settled, textFile } from "../support/page.js";
import { choose, saved } from "../support/stored.js";

const GRAPH = textFile("g.dagitty", "dag { S [selected] rain -> mud -> delay -> S }");

test("what decided the rows is read, ticked, stored and exported, and takes the number from an effect", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  await openData(page, CHAIN);
  const marked = () =>
    page.locator('[aria-label$=", selects rows"]').evaluateAll((all) => all.map((card) => card.dataset.node));
  const charts = page.locator(".effect-chart");

  await page.getByLabel("Import beliefs").setInputFiles(GRAPH);
  await page.getByText("The rows will be marked as selected by delay.").waitFor();
  await button(page, "Add beliefs").click();
  await eventually(marked, ["delay"]);
  await settled(page);
  const beliefs = await downloaded(page, () => button(page, "Export beliefs").click());

  await showTab(page, "Effects");
  for (const name of ["mud", "delay"]) await node(page, name).press("Enter");
  await answered(page);
  assert.equal(await charts.count(), 0);
  assert.match(String(await downloaded(page, () => choose(page, "Report"))), /in the table was decided by delay\./);

  await showTab(page, "What if");
  await page.getByRole("radio", { name: "Intervene (do)" }).check();
  await node(page, "mud").getByRole("button").first().click();
  await page.getByText(/was decided by delay\. These bars .* what forcing mud does/).waitFor();

  await showTab(page, "Network");
  await node(page, "delay").click();
  const box = page.getByLabel("This decided which rows are in the table");
  await box.click();
  await eventually(marked, []);
  await showTab(page, "Effects");
  await charts.first().waitFor();

  await showTab(page, "Network");
  await page.getByLabel("Import beliefs").setInputFiles(textFile("beliefs.csv", beliefs));
  await eventually(marked, ["delay"]);
  await node(page, "rain").click();
  await box.click();
  await eventually(async () => (await marked()).sort(), ["delay", "rain"]);
  await settled(page);
  const project = await downloaded(page, () => choose(page, "Save project"));
  await saved(page);
  await page.reload();
  await eventually(async () => (await marked()).sort(), ["delay", "rain"]);

  await settled(page);
  await node(page, "rain").click();
  await box.click();
  await eventually(marked, ["delay"]);
  await page.getByLabel("Open data").setInputFiles(textFile("chain.credence", project));
  await eventually(async () => (await marked()).sort(), ["delay", "rain"]);

  await choose(page, "Export network…");
  await page.getByRole("radio", { name: /DAGitty/ }).check();
  const exported = String(await downloaded(page, () => button(page, "Export").click()));
  assert.match(exported, /"in the table" \[pos=".*",selected\].*"rain" -> "in the table"/s);
});
