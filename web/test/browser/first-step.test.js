import assert from "node:assert/strict";
import { test } from "node:test";
import { openApp } from "../support/browser.js";
import { button, CHAIN, eventually, learnedArcs, node, openData, settled, textFile } from "../support/page.js";

const step = (page) => page.getByRole("region", { name: "What came first" });
const lanes = (page) => page.locator(".canvas-lane").count();
const AGES = textFile("ages.csv", CHAIN.buffer.toString().replace("rain,mud,delay", "age,illness,cough"));

test("an own table is asked what came first, and the answer is one step of tiers", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  assert.equal(await step(page).count(), 0, "an example is not asked");
  await openData(page, AGES);
  assert.deepEqual(await step(page).getByRole("button", { pressed: false, name: "age" }).allInnerTexts(), ["age"]);
  assert.equal(await lanes(page), 0);

  await button(step(page), "age").click();
  await step(page).getByLabel("The outcome").selectOption("illness");
  assert.ok(await button(page, "Save as tiers").isDisabled(), "the rest have no place yet");
  await button(page, "After it").click();
  await button(page, "Save as tiers").click();
  await eventually(() => lanes(page), 3);
  const listed = page.getByRole("list", { name: "Learned arcs" }).locator("button > span");
  await eventually(async () => (await listed.allTextContents()).sort(), ["age → illness", "illness → cough"]);
  await settled(page);
  const [first, outcome, later] = await Promise.all(
    ["age", "illness", "cough"].map((n) => node(page, n).boundingBox()),
  );
  assert.ok(first.y < outcome.y && outcome.y < later.y);
  assert.equal(await step(page).count(), 0);

  await button(page, "Undo").click();
  await button(step(page), "After it").waitFor();
  assert.equal(await lanes(page), 0);
  await openData(page, { ...AGES, name: "newer.csv" });
  assert.equal(await step(page).count(), 0, "a newer table is not asked");
  await button(page, "Start afresh").click();
  await button(page, "Skip this step").click();
  await page.getByText("Drag one variable onto another").waitFor();
  await settled(page);
  assert.deepEqual([await lanes(page), (await learnedArcs(page)).length], [0, 2]);
});

test("the first step takes 100 columns by keyboard, while learning runs", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  const names = Array.from({ length: 100 }, (_, i) => (i < 20 ? `site visit ${i}` : `q${i}`));
  const rows = Array.from({ length: 40 }, (_, row) =>
    names.map((_, i) => (Math.sin(row * row + 7 * row * i + i) > 0 ? "y" : "n")),
  );
  await page.getByLabel("Open data").setInputFiles(textFile("wide.csv", [names, ...rows].join("\n")));
  await step(page).getByLabel("A column that was there first").focus();
  await page.keyboard.type("q42");
  for (const key of ["Tab", "Enter", "Tab"]) await page.keyboard.press(key);
  await step(page).getByRole("button", { name: "q42", pressed: true }).waitFor();
  await page.keyboard.type("q99");
  for (const key of ["Tab", "Space", "Tab", "Tab", "Tab"]) await page.keyboard.press(key);
  const { y, height } = await step(page).boundingBox();
  assert.ok(y + height < 480, `the step ends at ${y + height} px`);
  await page.keyboard.press("Enter");
  const tier = (number) => page.getByRole("list", { name: "Variables" }).locator("li", { hasText: `Tier ${number}` });
  await tier(1).getByText("q42").waitFor();
  assert.deepEqual([await tier(1).count(), await tier(3).getByText("q99").count()], [1, 1]);
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Inspector");
});
