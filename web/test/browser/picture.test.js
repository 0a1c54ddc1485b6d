import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openApp, shared } from "../support/browser.js";
import { clutter } from "../support/clutter.js";
import { button, CHAIN, downloaded, eventually, openData, settled, textFile } from "../support/page.js";

const show = (page, layer) => page.getByRole("radio", { name: layer, exact: true }).check();
const tags = (page) =>
  page
    .locator("[data-tag]")
    .evaluateAll((all) =>
      all.map((tag) => [...tag.querySelectorAll("text")].map((text) => text.textContent).join(" ")).sort(),
    );

async function start(t, options) {
  const { page } = await openApp(t, options);
  await settled(page);
  return page;
}

/** Imports beliefs, and waits for the result that heeds them. */
async function heed(page, file) {
  await page.getByLabel("Import beliefs").setInputFiles(file);
  await page.locator('[data-edge^="belief"]').first().waitFor({ state: "attached" });
  await eventually(() => page.locator(".progress").count(), 0);
  await button(page, "Learn").click();
  await settled(page);
}

const assertClear = (page) => eventually(() => clutter(page), []);

async function savedTexts(page) {
  const svg = String(await downloaded(page, () => button(page, "SVG").click()));
  const read = (svg) =>
    [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text")].map((text) =>
      [...text.childNodes]
        .map((line) => line.textContent.trim())
        .filter(Boolean)
        .join(" "),
    );
  return page.evaluate(read, svg);
}

test("nothing overlaps in the examples, and names can be read", async (t) => {
  const page = await start(t);
  await assertClear(page);
  for (const name of ["Maize", "Heart"]) {
    await button(page, "File").click();
    await page.getByRole("menuitem", { name: `Example · ${name}` }).click();
    await page.locator(".project-title", { hasText: name }).waitFor();
    await settled(page);
    await assertClear(page);
  }
});

test("nor in the fires with three experts, heart with four tiers, or Titanic", async (t) => {
  const files = [
    "real/forest-fires.txt",
    "faults/fires.beliefs.csv",
    "real/heart.csv",
    "faults/heart.beliefs.csv",
    "faults/heart.tiers.csv",
    "real/titanic.csv",
  ].map((path) => shared(t, path));
  if (!files.every(Boolean)) return;
  const [fires, experts, heart, beliefs, tiers, titanic] = files;
  const page = await start(t, { clockRate: 1 }); // or each import would be learned from

  const rows = readFileSync(fires, "utf8")
    .trim()
    .split("\n")
    .map((row) => row.trim().split("\t"));
  const columns = ["Temperature", "RH", "Ws", "Rain", "DC", "Fire"].map((name) => rows[0].indexOf(name));
  await openData(page, textFile("fires.csv", rows.map((row) => columns.map((i) => row[i])).join("\n")));
  await heed(page, experts);
  await assertClear(page);
  assert.equal((await tags(page)).join(" ").match(/\b[RFW]\b/g).length, 16, "every belief has its initial");

  await openData(page, heart);
  await page.getByLabel("Import beliefs").setInputFiles(tiers);
  await page.getByText("Read 4 tiers").waitFor();
  await heed(page, beliefs);
  await assertClear(page);

  await openData(page, titanic);
  await assertClear(page);
});

test("a pair's tag tells who says what, and a picture explains just its own marks", async (t) => {
  const page = await start(t);
  await openData(page, CHAIN);
  const beliefs = [
    "rain,mud,0.8,0.1,0.1,Ana,,raises",
    "rain,mud,0.8,0.1,0.1,Ben,,",
    "mud,rain,0.8,0.1,0.1,Cy,,",
    "rain,delay,0.8,0.1,0.1,Ana,path,",
    "mud,delay,0,0,1,Ben,,",
  ];
  await heed(page, textFile("said.csv", `from,to,forward,reverse,none,expert,kind,sign\n${beliefs.join("\n")}`));
  await show(page, "Beliefs");
  const withoutVerdicts = async () => (await tags(page)).map((tag) => tag.replaceAll(/ (✓\??|✗)/g, "")).sort();
  await eventually(withoutVerdicts, ["A", "A B + | C reverse", "B never"]);
  await assertClear(page);
  assert.equal(await page.locator(".arrow-head:is(.edges *)").count(), 2, "a Never has no head");

  const texts = await savedTexts(page);
  for (const text of ["Ana", "Ben", "Cy", "Believed absent", "Believed to affect, directly or not", "Said to raise"]) {
    assert.ok(texts.includes(text), text);
  }
  assert.doesNotMatch(texts.join("\n"), /Found \(|Said to lower|Unmeasured|Direction open/);

  await show(page, "Heat map");
  assert.match((await savedTexts(page)).join(" "), /rain rain mud mud delay delay 25%.*from its row to its column/);
});

test("a picture of What if has every state in full, and says what was seen", async (t) => {
  const page = await start(t);
  const states = [..."abcdefgh"].map((letter) => `a long answer that only ends in ${letter}`);
  const rows = states.map((state, i) => `${state},${i < 4 ? "no" : "yes"}\n`.repeat(20));
  await openData(page, textFile("long.csv", `answer,late\n${rows.join("")}`));
  await page.getByRole("tab", { name: "What if" }).click();
  await page
    .getByRole("application")
    .getByRole("button", { name: /^late = yes/ })
    .click();
  await page.getByText("With nothing set (baseline)").waitFor();
  const texts = await savedTexts(page);
  for (const text of [...states, "Seen: late = yes."]) assert.ok(texts.includes(text), text);
});
