import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { openApp } from "../support/browser.js";
import {
  beliefsDrawn,
  button,
  centre,
  connect,
  downloaded,
  eventually,
  learnedArcs,
  node,
  settled,
  textFile,
} from "../support/page.js";
import { choose, saved } from "../support/stored.js";

async function openBeans(t) {
  const { page } = await openApp(t);
  await settled(page);
  assert.equal(await page.getByText("Acts later").count(), 0);
  await choose(page, "Bean plots");
  await node(page, "Ladybirds").waitFor();
  await settled(page);
  return page;
}

const exported = async (page) => String(await downloaded(page, () => button(page, "Export beliefs").click()));

test("a loop is drawn, a belief is made later, and the effect has a course", async (t) => {
  const page = await openBeans(t);
  assert.ok((await learnedArcs(page)).includes("New leaves → Aphids, 2 weeks later"));
  for (const [from, to] of [
    ["Aphids", "Ladybirds"],
    ["Ladybirds", "Aphids"],
  ]) {
    const tag = page.locator(`[data-tag='belief${JSON.stringify([from, to, 1])}']`);
    assert.equal(await tag.locator("text").first().textContent(), "1 week");
    const { x, y } = await centre(tag);
    await page.mouse.click(x, y);
    await page.getByRole("img", { name: `${from} and ${to}, week by week` }).waitFor();
  }

  const about = async () => (await beliefsDrawn(page)).filter((title) => title.includes("Weed cover"));
  await connect(page, "Weed cover", "Crop height");
  await page.getByRole("combobox", { name: "It acts" }).selectOption("1 week later");
  await eventually(about, ["Belief (Ecologist): Weed cover → Crop height, 1 week later, 80%"]);
  await settled(page);
  await page.locator("[data-edge][data-selected]").press("l");
  await eventually(about, ["Belief (Ecologist): Weed cover → Crop height, 2 weeks later, 80%"]);
  await button(page, "Unlikely").click();
  await eventually(about, ["Belief (Ecologist): Weed cover does not directly cause Crop height 2 weeks later, 80%"]);
  assert.match(await exported(page), /Weed cover,Crop height,0.2,0,0.8,Ecologist,2/);

  await page.getByText("Heat map", { exact: true }).click();
  await page.getByRole("combobox", { name: "Lag", exact: true }).selectOption("1 week later");
  await page.locator(".heat-map").getByText("Weed cover → Crop height, 1 week later:").waitFor();

  await page.getByRole("tab", { name: "Effects" }).click();
  for (const name of ["Aphids", "Ladybirds"]) await node(page, name).press("Enter");
  await page.getByText("By the weeks that Aphids is held").waitFor();
  const report = String(await downloaded(page, () => choose(page, /report/i)));
  for (const words of [
    "By the weeks that Aphids is held",
    "Ladybirds → Aphids, 1 week later",
    "2 weeks later 20%, no link 80%",
  ]) {
    assert.ok(report.includes(words), words);
  }
});

test("a later belief comes back from the browser's copy and from a project file", async (t) => {
  const page = await openBeans(t);
  await connect(page, "Weed cover", "Crop height");
  await page.getByRole("combobox", { name: "It acts" }).selectOption("2 weeks later");
  const beliefs = await exported(page);
  assert.match(beliefs, /Weed cover,Crop height,.*,2/);
  const file = await downloaded(page, () => choose(page, "Save project"));
  await saved(page);
  await page.reload();
  await node(page, "Ladybirds").waitFor();
  assert.equal(await exported(page), beliefs);

  const { page: other } = await openApp(t);
  await settled(other);
  await other.getByLabel("Open data").setInputFiles(textFile("beans.credence", file));
  await node(other, "Ladybirds").waitFor();
  assert.equal(await exported(other), beliefs);
});

test("a questionnaire about a series asks how soon, and takes a loop", async (t) => {
  const page = await openBeans(t);
  await choose(page, "Questionnaire…");
  const dialog = page.getByRole("dialog");
  for (const box of await dialog.getByRole("checkbox").all()) await box.uncheck();
  await dialog.getByLabel("One variable").selectOption("Aphids");
  await dialog.getByLabel("Another variable").selectOption("Ladybirds");
  await button(dialog, "Add").click();
  const folder = await mkdtemp(join(tmpdir(), "credence-"));
  t.after(() => rm(folder, { recursive: true }));
  const path = join(folder, "questions.html");
  await writeFile(path, await downloaded(page, () => button(dialog, "Save 1 question").click()));

  const { page: form } = await openApp(t, { url: pathToFileURL(path).href });
  await form.getByLabel("Your name").fill("Warden");
  await form.getByRole("radio", { name: "Each affects the other" }).check();
  for (const name of ["In the same week", "Yes, directly", "Likely (80%)"]) {
    for (const radio of await form.getByRole("radio", { name: new RegExp(`^${name.split(" (")[0]}`) }).all())
      await radio.check();
  }
  assert.equal(await form.locator("form").evaluate((it) => it.checkValidity()), false);
  await form.getByRole("group", { name: "How soon does Ladybirds affect Aphids?" }).getByLabel("2 weeks later").check();
  const answers = await downloaded(form, () => button(form, "Save my answers").click());

  await page.getByLabel("Import beliefs").setInputFiles(textFile("answers.csv", answers));
  await page.getByText("from answers.csv.").waitFor();
  assert.match(await exported(page), /Aphids,Ladybirds,0.8,0.1,0.1,Warden,\nLadybirds,Aphids,0.8,0,0.2,Warden,2\n/);
});
