import assert from "node:assert/strict";
import { test } from "node:test";
import { openApp } from "../support/browser.js";
import { showTab } from "../support/effects.js";
import { beliefTitles, button, CHAIN, eventually, node, openData, settled, textFile } from "../support/page.js";
import { choose } from "../support/stored.js";

/** The heading of the section that has the focus. */
const focusedSection = (page) =>
  page.evaluate(() => document.activeElement.closest("section")?.querySelector("h2")?.textContent);

/** WCAG's ratio of two colours, each written as rgb(). */
function contrast(...colours) {
  const linear = (part) => (part <= 10 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4);
  const luminances = colours.map((colour) => {
    const [red, green, blue] = colour.match(/\d+/g).map(Number).map(linear);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(...luminances) / Math.min(...luminances);
}

test("a table opens with its lines, its title and all its links in view, and its notice covers nothing", async (t) => {
  const { page } = await openApp(t, { viewport: { width: 1024, height: 720 } });
  await settled(page);
  await page.getByRole("radio", { name: "Beliefs", exact: true }).check();
  const spokes = [..."abcdefghijkl"];
  const rows = Array.from({ length: 400 }, (_, i) => [
    i % 2,
    ...spokes.map((_, k) => (i % 2) ^ Number(Math.abs(Math.sin(i * 12.9898 + k * 78.233) * 43758.5453) % 1 < 0.2)),
  ]);
  rows[0][1] = "";
  await openData(page, textFile("hub-and-spokes.csv", [["hub", ...spokes], ...rows].join("\n")));
  assert.ok((await page.locator("[data-edge]").count()) >= spokes.length);

  const [title, room] = await Promise.all(
    [".project-title strong", ".project-title"].map((it) => page.locator(it).boundingBox()),
  );
  assert.ok(title.width < room.width, "the title is whole");

  const scrolls = (list) => list.evaluate((it) => it.scrollHeight > it.clientHeight);
  const learned = page.getByRole("list", { name: "Learned arcs" });
  assert.ok(await scrolls(learned));
  assert.match(await learned.evaluate((it) => getComputedStyle(it).backgroundAttachment), /local/, "a shade says so");
  await node(page, "hub").press("Enter");
  const links = page.getByRole("list", { name: "Its links" });
  await eventually(() => links.getByRole("listitem").count(), spokes.length);
  assert.equal(await scrolls(links), false);

  await page.getByLabel("Open data").setInputFiles(textFile("gap.csv", `${CHAIN.buffer}1,,1\n`));
  const [notice, inspector] = [page.locator(".notice"), page.getByRole("complementary", { name: "Inspector" })];
  await notice.getByText("1 missing cell").waitFor();
  const foot = () => inspector.evaluate((it) => it.getBoundingClientRect().bottom);
  await eventually(async () => (await foot()) <= (await notice.boundingBox()).y, true);
  await button(page, "Dismiss").click();
  await eventually(foot, 720);
});

test("keys give a sign from the canvas, and the focus outlasts a control that removes itself", async (t) => {
  const { page } = await openApp(t, { colorScheme: "dark" });
  await settled(page);
  await openData(page, CHAIN);
  await node(page, "rain").press("c");
  await node(page, "mud").press("Enter");
  const chosen = page.getByRole("radiogroup", { name: "Sign" }).locator(".chosen");
  await chosen.waitFor();
  for (const [key, sign] of [
    ["+", "Raises"],
    ["+", "No sign"],
    ["-", "Lowers"],
  ]) {
    await page.keyboard.press(key);
    await eventually(() => chosen.textContent(), sign);
  }
  assert.match((await beliefTitles(page))[0], /lowers/);
  for (const choice of await page.locator(".segmented .chosen").all()) {
    const colours = await choice.evaluate((it) => [
      getComputedStyle(it).boxShadow.match(/rgb\(.*?\)/)[0],
      getComputedStyle(it.parentElement).backgroundColor,
    ]);
    assert.ok(contrast(...colours) >= 3, `a choice stands out: ${colours}`);
  }

  await button(page, "Remove this belief").press("Enter");
  await eventually(() => page.evaluate(() => document.activeElement.ariaLabel), "Inspector");

  await button(page, "Add a tier").click();
  const rest = button(page, "All the rest go in tier 1");
  await rest.press("Enter");
  await rest.waitFor({ state: "detached" });
  assert.equal(await focusedSection(page), "Tiers");
});

test("a network built by hand keeps its inputs in view, and shows an observation that has become impossible", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  await choose(page, "New network");
  const rain = "Whether_it_rained_anywhere_in_the_catchment_during_the_night_before";
  for (const [i, name] of [rain, "wet"].entries()) {
    await button(page, "Add variable").press("Enter");
    await eventually(() => page.evaluate(() => document.activeElement.value), `Variable ${i + 1}`);
    await page.keyboard.insertText(name);
    await page.keyboard.press("Enter");
    await node(page, name).waitFor();
  }
  await node(page, rain).press("c");
  await node(page, "wet").press("Enter");
  await page.locator('[data-edge^="arc"]').waitFor({ state: "attached" });
  const cells = page.locator(".typed-table input");
  async function fill(name, ...numbers) {
    await node(page, name).click();
    await page.getByRole("table", { name: `Table of ${name}` }).waitFor();
    for (const [i, text] of numbers.entries()) {
      await cells.nth(i).fill(text);
      await page.keyboard.press("Enter");
      await eventually(() => cells.nth(i).getAttribute("data-shown"), text);
    }
  }
  await fill(rain, "0.5", "0.5");
  await fill("wet", "0.9", "0.1", "0.2", "");
  assert.ok(await page.locator(".typed-table").evaluate((it) => it.scrollWidth <= it.clientWidth));
  const mend = button(page, "Fill the blank cell");
  await mend.press("Enter");
  await mend.waitFor({ state: "detached" });
  assert.equal(await focusedSection(page), "Probabilities of wet");

  const listed = (name) => page.getByRole("list", { name }).locator("span").allTextContents();
  await showTab(page, "What if");
  for (const [i, name] of [rain, "wet"].entries()) {
    await node(page, name).getByRole("button").first().click();
    await eventually(async () => (await listed("What is set")).length, i + 1);
  }
  await page.locator('[data-node="wet"] [aria-pressed="true"]').waitFor();
  await showTab(page, "Network");
  await fill("wet", "0", "1");
  await showTab(page, "What if");
  await eventually(() => listed("Not applied"), [`${rain} = yes`, "wet = yes"]);
  await button(page, `Retract ${rain}`).click();
  await eventually(() => Promise.all(["Not applied", "What is set"].map(listed)), [[], ["wet = yes"]]);
  assert.equal(await page.getByRole("alert").count(), 0);
});
