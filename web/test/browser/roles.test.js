import assert from "node:assert/strict";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { openApp } from "../support/browser.js";
import { button, eventually, node, openData, settled, textFile } from "../support/page.js";
import { saved } from "../support/stored.js";

let state = 1;
function noise() {
  state = (state * 48271) % 2147483647;
  return state / 2147483647 - 0.5;
}

/** Twelve plots over twenty weeks, in which each number remembers its last. */
const last = [0, 0];
const ROWS = Array.from({ length: 240 }, (_, row) => {
  for (const i of [0, 1]) last[i] = 0.85 * last[i] + noise();
  const plot = Math.floor(row / 20);
  return [plot + 1, 1 + (row % 20), (last[0] + (plot % 5)).toFixed(3), (last[0] + last[1]).toFixed(3)];
});
const csv = (header, rows) => [header, ...rows].join("\n");
const PLOTS = csv("plot_id,week,aphids,ladybirds", ROWS);

const showData = (page) => page.getByRole("tab", { name: "Data" }).click();
const field = (page, name) => page.getByRole("combobox", { name });
const headerSays = (page, text) => page.locator(".project-title", { hasText: text }).waitFor();
const open = (page, name, text) => page.getByLabel("Open data").setInputFiles(textFile(name, text));

/** A project as version 3 wrote it. */
function earlierProject(knowledge) {
  const project = {
    title: "Plots",
    data: { file: { name: "plots.csv" } },
    knowledge,
    experts: [{ id: 0, name: "" }],
    settings: { seed: 1 },
  };
  const table = { bytes: PLOTS.length, crc32: crc32(PLOTS) };
  const header = { format: "credence-project", version: 3, table, crc32: crc32(JSON.stringify(project)), project };
  return `${JSON.stringify(header)}\n${PLOTS}`;
}

test("guessed roles are shown, declined, stored and carried to a newer table", async (t) => {
  const { page } = await openApp(t);
  await openData(page, textFile("plots.csv", PLOTS));
  await headerSays(page, "12 groups · by week · 240 rows · 2 variables");
  await page.getByText("took “plot_id” for the groups and “week” for the time").waitFor();
  await open(page, "tiers.csv", "variable,tier\nplot_id,1\nweek,1\naphids,2\nladybirds,3\n");
  await page.getByText("Read 2 tiers").waitFor();
  await showData(page);
  await button(page, "No time").click();
  await headerSays(page, "12 groups · 240 rows · 3 variables");
  await button(page, "Undo").click();
  await field(page, "Lags").selectOption("Up to 3 weeks");
  await button(page, "That is right").click();
  await button(page, "That is right").waitFor({ state: "detached" });

  await page.locator(".column-card", { hasText: "plot_id" }).click();
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("bed");
  await page.keyboard.press("Enter");
  await page.getByText("“bed” puts the rows in 12 groups").waitFor();
  await open(page, "newer.csv", csv("bed,week,aphids,ladybirds", ROWS.slice(0, 200)));
  await headerSays(page, "10 groups · by week · 200 rows");
  await settled(page);
  await saved(page);
  await page.reload();
  await headerSays(page, "10 groups · by week · 200 rows");
  await showData(page);
  await eventually(() => Promise.all(["Groups", "Lags"].map((name) => field(page, name).inputValue())), ["bed", "3"]);

  await field(page, "Groups").selectOption("No column");
  await page.getByText("line 22 has “1” in “week”, as line 2 has").waitFor();
  await eventually(() => field(page, "Groups").inputValue(), "bed");
});

test("a doubtful weight and rows that may be a series are asked about", async (t) => {
  const { page } = await openApp(t);
  const rows = ROWS.map(([, , a, b]) => [a, b, (2 + noise()).toFixed(2)]);
  await openData(page, textFile("log.csv", csv("a,b,wgt", rows)));
  await page.getByText("the rows may be a series").waitFor();
  await button(page, "Review").click();
  await button(page, "Use as weights").click();
  await button(page, "They are in time order").click();
  await headerSays(page, "over time · weighted · 240 rows · 2 variables");
  assert.equal(await page.locator(".columns .callout.warn").count(), 0);
});

test("an earlier project says what is now guessed, and keeps the columns of its beliefs", async (t) => {
  const { page } = await openApp(t);
  const belief = { from: "week", to: "aphids", forward: 0.8, reverse: 0.1, none: 0.1 };
  await open(page, "plots.credence", earlierProject({ beliefs: [belief], tiers: [["plot_id"], ["aphids"]] }));
  await page.getByText("Credence now takes “plot_id” for the groups, so results may change.").waitFor();
  await node(page, "week").waitFor();
  await button(page, "Review").click();
  const aside = page.getByRole("list", { name: "Beliefs kept aside" });
  await aside.getByText("plot_id").waitFor();
  await button(page, "No groups").click();
  await aside.waitFor({ state: "detached" });
});
