import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { ROOT } from "../../scripts/paths.js";
import { openApp } from "../support/browser.js";
import {
  beliefsDrawn,
  button,
  CHAIN,
  downloaded,
  eventually,
  learnedArcs,
  node,
  openFigure,
  settled,
  textFile,
} from "../support/page.js";

const tab = (page, name) => page.getByRole("tab", { name });
const menuItem = (page, name) => page.getByRole("menuitem", { name });
const bar = (page, setting) => page.locator(`.state-bar[aria-label^="${setting}:"]`);

/** Opens the example. `audit` runs axe in both themes on what is shown; the test fails at its end on any finding. */
async function openAudited(t) {
  const { page } = await openApp(t);
  await settled(page);
  await page.evaluate(axe.source); // the page's security policy would refuse a script element
  const found = [];
  async function audit(view) {
    // The dark theme changes only colours.
    for (const [colorScheme, runOnly] of [["light"], ["dark", ["color-contrast", "link-in-text-block"]]]) {
      await page.emulateMedia({ colorScheme });
      const options = { resultTypes: ["violations"], preload: false, ...(runOnly && { runOnly }) };
      const { violations } = await page.evaluate((options) => axe.run(options), options);
      for (const { id, impact, nodes } of violations) {
        if (impact === "serious" || impact === "critical") {
          found.push(`${view}, ${colorScheme}: ${id} at ${nodes.map(({ target }) => target).join("; ")}`);
        }
      }
    }
  }
  return { page, audit, found };
}

const unfold = async (page) => {
  for (const summary of await page.locator("summary").all()) await summary.click();
};

test("axe finds nothing serious on the Network, Data, What if and Effects tabs", async (t) => {
  const { page, audit, found } = await openAudited(t);
  await unfold(page);
  await page.getByRole("button", { name: "Table of beliefs" }).click();
  await audit("Network");
  await page.getByRole("list", { name: "Verdicts" }).getByRole("button").first().click();
  await page.getByText("Exact probabilities").click();
  await audit("a belief");
  await node(page, "Smoking").click();
  await audit("a node");
  await page.keyboard.press("Escape");
  for (const name of ["Truth", "Heat map"]) {
    await page.getByRole("radio", { name }).check();
    await audit(name);
  }

  await tab(page, "What if").click();
  await bar(page, "Smoking = yes").click();
  await node(page, "Bronchitis").locator(".node-title").click();
  await page.getByRole("table", { name: "Table of Bronchitis" }).waitFor();
  await unfold(page);
  await audit("What if");

  await tab(page, "Effects").click();
  for (const name of ["Lung cancer", "Breathless"]) await node(page, name).click();
  await page.locator(".effect-sentence").waitFor();
  await unfold(page);
  await audit("an effect");
  await page.getByRole("radio", { name: "All causes" }).check();
  await page.getByRole("group", { name: "What changes Breathless" }).waitFor();
  await audit("all causes");

  const rows = Array.from({ length: 90 }, (_, i) => `p${i},${(i * 37) % 61}.5,${i % 9 ? i % 2 : ""}\n`);
  await page.getByLabel("Open data").setInputFiles(textFile("ages.csv", `id,age,ill\n${rows.join("")}`));
  await button(page, "Review").waitFor();
  await tab(page, "Data").click();
  for (const name of ["age", "ill"]) {
    await page.getByRole("list", { name: "Columns" }).getByTitle(name, { exact: true }).click();
    await audit(`Data, ${name}`);
  }
  assert.deepEqual(found, []);
});

test("axe finds nothing serious in the Lab", async (t) => {
  const { page, audit, found } = await openAudited(t);
  await tab(page, "Lab").click();
  const choose = (name) => page.getByRole("navigation", { name: "Lab" }).getByRole("button", { name }).click();
  await choose("Watch a search");
  await button(page, "Last step").click();
  await audit("a replay");
  await choose("Beat the computer");
  await node(page, "Smoking").click();
  await audit("the challenge");
  await choose("Design your own");
  await audit("a design");
  await openFigure(page, 2);
  await page.locator("svg.figure").waitFor();
  await audit("a curve");
  await openFigure(page, 6);
  await page.getByLabel("Repetitions").fill("4");
  await page.keyboard.press("Enter");
  await page.getByText("Means of 4 repetitions").waitFor();
  await audit("an experiment");
  await choose("Lessons");
  await audit("the lessons");
  await page.getByRole("button", { name: "What beliefs buy" }).click();
  await page.getByText(/\d mistakes/).waitFor();
  await audit("a lesson");
  assert.deepEqual(found, []);
});

test("axe finds nothing serious in the menu, the dialogs or an error", async (t) => {
  const { page, audit, found } = await openAudited(t);
  async function auditDialog(name) {
    await page.getByRole("dialog").waitFor();
    await audit(name);
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
  }
  const pick = (file) => page.getByLabel("Open data").setInputFiles(file);

  for (const name of ["Export network", "Erase", "About"]) {
    await button(page, "File").click();
    await menuItem(page, name).click();
    await auditDialog(name);
  }
  await pick(join(ROOT, "engine/internal/lab/example/asia.bif"));
  await auditDialog("a network");
  await pick({ ...textFile("old.csv", ""), buffer: Buffer.from("caf\xe9,th\xe9\n1,0\n0,1\n", "latin1") });
  await auditDialog("an encoding");
  await pick(textFile("notes.bif", "not a network"));
  await page.getByRole("alert").waitFor();
  await button(page, "File").click();
  await audit("the menu and an error");
  assert.deepEqual(found, []);
});

/** Opens the chain through the file chooser that `act` brings up. */
async function chooseChain(page, act) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), act()]);
  await chooser.setFiles(CHAIN);
  await node(page, "mud").waitFor();
  await settled(page);
}

const isFocused = (target) => target.evaluate((element) => element === document.activeElement);

/** Presses the keys in turn until the target has the focus. */
async function reach(page, target, ...keys) {
  for (let presses = 0; !(await isFocused(target)); presses++) {
    assert.ok(presses < 80, `${keys} never reached ${target}`);
    await page.keyboard.press(keys[presses % keys.length]);
  }
}

test("the main flow can be done by keyboard alone", async (t) => {
  const { page } = await openApp(t);
  const { keyboard } = page;
  await settled(page);
  await chooseChain(page, async () => {
    await reach(page, page.getByLabel("Open data"), "Tab");
    await keyboard.press("Space");
  });

  await reach(page, node(page, "rain"), "Tab");
  await keyboard.press("c");
  await reach(page, node(page, "mud"), "ArrowDown", "ArrowUp", "ArrowLeft", "ArrowRight");
  await keyboard.press("Enter");
  await eventually(() => beliefsDrawn(page), ["Belief: rain → mud, 80%"]);

  await reach(page, page.getByText("Exact probabilities"), "Tab");
  await keyboard.press("Enter");
  await reach(page, page.getByLabel("Probability of mud → rain"), "Tab");
  await keyboard.type("0.95\n");
  await eventually(() => beliefsDrawn(page), ["Belief: mud → rain, 95%"]);
  await reach(page, button(page, "Learn"), "Shift+Tab");
  await keyboard.press("Enter");
  await eventually(async () => (await learnedArcs(page)).includes("mud → rain"), true);

  await reach(page, tab(page, "Network"), "Shift+Tab");
  await keyboard.press("ArrowRight");
  await bar(page, "mud = 1").waitFor();
  await reach(page, page.locator('[data-node][tabindex="0"]'), "Tab");
  await reach(page, node(page, "mud"), "ArrowDown", "ArrowUp", "ArrowLeft", "ArrowRight");
  await reach(page, bar(page, "mud = 1"), "Tab");
  await keyboard.press("Enter");
  await eventually(() => bar(page, "mud = 1").locator(".value").textContent(), "100%");

  await reach(page, button(page, "File"), "Shift+Tab");
  await keyboard.press("Enter");
  await reach(page, menuItem(page, "Save project"), "ArrowDown");
  assert.match(String(await downloaded(page, () => keyboard.press("Enter"))), /0\.95/);
});

test("the main flow can be done by touch alone", async (t) => {
  const { page } = await openApp(t, { hasTouch: true });
  await settled(page);
  await chooseChain(page, () => page.getByText("Open data").tap());

  await node(page, "rain").tap();
  await node(page, "rain").locator("[data-handle]").tap();
  await node(page, "mud").tap();
  await eventually(() => beliefsDrawn(page), ["Belief: rain → mud, 80%"]);

  await page.getByText("Exact probabilities").tap();
  await page.getByRole("slider", { name: "Strength and direction" }).getByText("B → A").tap();
  await eventually(() => beliefsDrawn(page), ["Belief: mud → rain, 98%"]);
  await button(page, "Learn").tap();
  await eventually(async () => (await learnedArcs(page)).includes("mud → rain"), true);

  await tab(page, "What if").tap();
  await bar(page, "mud = 1").tap();
  await eventually(() => bar(page, "mud = 1").locator(".value").textContent(), "100%");

  await button(page, "File").tap();
  assert.match(String(await downloaded(page, () => menuItem(page, "Save project").tap())), /0\.98/);
});
