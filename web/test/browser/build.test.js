import assert from "node:assert/strict";
import { test } from "node:test";
import { openApp } from "../support/browser.js";
import {
  alertText,
  atRest,
  button,
  connect,
  downloaded,
  eventually,
  node,
  settled,
  textFile,
} from "../support/page.js";
import { choose, saved, title } from "../support/stored.js";

test("the sprinkler network, built from nothing, gives Russell and Norvig's answers", async (t) => {
  const { page } = await openApp(t);
  const show = (name) => page.getByRole("tab", { name }).click();
  const cells = page.locator(".typed-table input");
  const typed = () => cells.evaluateAll((all) => all.map((input) => input.value).join(" "));
  const arrows = () => page.locator('[data-edge^="arc"]').count();
  const option = (name) => page.getByRole("dialog").getByRole("radio", { name });
  async function fill(name, numbers) {
    await node(page, name).click();
    await page.getByRole("table", { name: `Table of ${name}` }).waitFor();
    await cells.first().focus();
    for (const text of numbers.split(" ")) {
      await page.keyboard.insertText(text);
      await page.keyboard.press("Tab");
    }
  }

  await settled(page);
  await choose(page, "New network");
  for (const [i, name] of ["cloudy", "sprinkler", "rain", "wet"].entries()) {
    await button(page, "Add variable").press("Enter");
    await eventually(() => page.evaluate(() => document.activeElement.value), `Variable ${i + 1}`);
    await page.keyboard.insertText(name);
    await page.keyboard.press("Enter");
    await node(page, name).waitFor();
  }
  await connect(page, "cloudy", "sprinkler");
  await connect(page, "cloudy", "rain");
  await connect(page, "sprinkler", "wet");
  await node(page, "rain").press("c");
  await node(page, "wet").press("Enter");
  await eventually(arrows, 4);
  await connect(page, "wet", "cloudy");
  assert.match(await alertText(page), /wet → cloudy.* would make a cycle/);
  assert.equal(await arrows(), 4);
  await button(page, "Dismiss").click();

  await fill("cloudy", "1/2 50%");
  await fill("sprinkler", "0.1 0.9 0.5 0.5");
  await fill("rain", "0.8 0.2 0.2 0.8");
  const wrong = "0.99 0.01 0.9 0.3 0.9 0.1 0 1";
  await fill("wet", wrong);
  const flaw = "The row P(wet | sprinkler = yes, rain = no) sums to 1.2, not 1.";
  await page.getByText(flaw).waitFor();
  await button(page, "Add state").click();
  await button(page, "Remove the state state 3").waitFor();
  await page.keyboard.press("Control+z");
  await eventually(typed, wrong);

  // The next state slides under the pointer, and a double click leaves it alone.
  await button(page, "Add state").click();
  await button(page, "Remove the state state 3").waitFor();
  await button(page, "Remove the state yes").dblclick({ delay: 100 });
  await page.getByText("The state “yes” is gone, with 4 typed cells.").waitFor();
  await atRest(page);
  assert.equal(await page.getByRole("button", { name: /^Remove the state/ }).count(), 2);
  for (let step = 0; step < 2; step++) await button(page, "Undo").click();
  await eventually(typed, wrong);

  // The bad row is saved as typed, and blocks only what needs the tables.
  const file = await downloaded(page, () => choose(page, "Save project"));
  assert.match(String(file), /^\{"format":"credence-project","version":4,/);
  await saved(page);
  await page.reload();
  await node(page, "wet").click();
  await eventually(typed, wrong);
  await page.getByLabel("Open data").setInputFiles(textFile("mine.credence", file));
  await eventually(() => button(page, "Undo").isEnabled(), true);
  await show("What if");
  await page.getByText(`${flaw} Questions wait`).waitFor();
  await button(page, "Go to wet").click();
  await eventually(typed, wrong);
  await choose(page, "Export network…");
  await page.getByRole("dialog").getByText(flaw).waitFor();
  await option(/model string/).check();
  assert.match(String(await downloaded(page, () => button(page, "Export").click())), /\[wet\|sprinkler:rain\]/);

  await node(page, "wet").click();
  await button(page, "Fill the last cell").click();
  const right = "0.99 0.01 0.9 0.1 0.9 0.1 0 1";
  await eventually(typed, right);
  await show("What if");
  await node(page, "wet").getByRole("button").first().click();
  const chance = async (name) =>
    (await node(page, name).getByRole("button").first().getAttribute("aria-label")).match(/[\d.]+%/)[0];
  await eventually(() => Promise.all(["sprinkler", "rain"].map(chance)), ["43%", "71%"]);

  await choose(page, "Export network…");
  const bif = await downloaded(page, () => button(page, "Export").click());
  await page.getByLabel("Open data").setInputFiles(textFile("lawn.bif", bif));
  await option(/Edit it by hand/).check();
  await button(page, "Edit").click();
  await eventually(() => title(page), "lawn");
  await node(page, "wet").click();
  await eventually(typed, right);

  await button(page, "Sample or use in the Lab…").click();
  await option(/truth in the Lab/).check();
  await button(page, "Open the Lab").click();
  assert.equal(await page.getByLabel("True network").locator("option:checked").innerText(), "lawn");

  await show("Network");
  await page.locator('[data-edge][aria-label="rain → wet"]').press("Delete");
  await page.getByText(/Check the rows of wet: only those/).waitFor();
  await show("Lab");
  const copiedParents = async () => {
    const saved = String(await downloaded(page, () => page.keyboard.press("Control+s")));
    return JSON.parse(saved).project.lab.network.text.match(/<GIVEN>/gi).length;
  };
  assert.equal(await copiedParents(), 4);
  await button(page, "Copy it here as it stands").click();
  await eventually(copiedParents, 3);
  await show("Data");
  await button(page, "Draw a sample…").click();
  await button(page, "Learn from it").click();
  await page.locator(".project-title", { hasText: "1,000 rows · 4 variables" }).waitFor();
});
