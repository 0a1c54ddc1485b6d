import assert from "node:assert/strict";
import { test } from "node:test";
import { openApp } from "../support/browser.js";
import { button, downloaded, eventually, openData, textFile } from "../support/page.js";

const showTab = (page, name) => page.getByRole("tab", { name }).click();
const choose = (page, name) => page.locator(".column-card").getByText(name, { exact: true }).click();
const says = (page, text) => page.locator(".notice").getByText(text).waitFor();
const headerSays = (page, text) => page.locator(".project-title", { hasText: text }).waitFor();
const open = (page, name, lines) => page.getByLabel("Open data").setInputFiles(textFile(name, lines.join("\n")));

async function type(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

async function renameColumn(page, from, to) {
  await showTab(page, "Data");
  await choose(page, from);
  await type(page.getByLabel("Name", { exact: true }), to);
}

test("guessed counts hold in a newer table, and wait for a column that it calls something else", async (t) => {
  const { page } = await openApp(t);
  const cases = [110, 15, 4, 24, 15, 5, 19, 108];
  const rows = cases.map((n, i) => [4, 2, 1].map((bit) => (i & bit ? "yes" : "no")).concat(n));
  await openData(page, textFile("counts.csv", ["rain,mud,delay,Freq", ...rows].join("\n")));
  await headerSays(page, "300 cases · 3 variables");
  await open(page, "gap.csv", ["rain,mud,delay,Freq", ...rows, "no,no,no,many", "no,no,no,1"]);
  await says(page, /no longer takes “Freq” for counts of cases.*line 10/);
  await button(page, "Undo").click();
  await open(page, "appended.csv", ["rain,mud,delay,Freq", ...rows, "no,no,no,40", "yes,yes,yes,60"]);
  await headerSays(page, "400 cases · 3 variables");

  await open(page, "renamed.csv", ["rain,mud,delay,Zahl", ...rows, "no,no,no,7"]);
  await says(page, /no longer takes “Freq” for counts of cases.*give it the old one/);
  await renameColumn(page, "Zahl", "Freq");
  await headerSays(page, "307 cases · 3 variables");
});

test("names stay only on bins that mean the same, through a newer table, a rename and new cuts", async (t) => {
  const { page } = await openApp(t);
  const people = (header, step) => [
    `${header},ill,smokes`,
    ...Array.from({ length: 90 }, (_, i) => [0.5 + i * step, i % 7 > 0 && i > 40 ? "yes" : "no", "ab"[i % 2]]),
  ];
  const bins = () =>
    page
      .getByRole("list", { name: "States" })
      .getByRole("listitem")
      .evaluateAll((all) =>
        all.map((li) =>
          [li.querySelector("[type=text]").value, li.querySelector(".range")?.textContent ?? []].flat().join(": "),
        ),
      );
  await openData(page, textFile("people.csv", people("Age", 1).join("\n")));
  await open(page, "beliefs.csv", ["from,to,prob", "Age,ill,0.9", "smokes,ill,0.7"]);
  await says(page, "Read 2 beliefs");
  await showTab(page, "Data");
  for (const [range, name] of [
    ["< 30", "young"],
    ["≥ 60", "old"],
  ]) {
    await type(page.getByLabel(`Name of ${range}`), name);
    await page.getByLabel(`Name of ${name}`).waitFor();
  }
  const named = ["young: < 30", "30 to < 60", "old: ≥ 60"];
  await eventually(bins, named);

  // Equal counts would now cut elsewhere.
  await open(page, "newer.csv", people("AgeYears", 1.4));
  await says(page, "except the choices about the column “Age”");
  const exported = async (name) => String(await downloaded(page, () => button(page, name).click()));
  assert.doesNotMatch(await exported("Export beliefs"), /Age/);
  await says(page, "leaves out what is kept aside about “Age”");
  assert.match(await exported("Export that too"), /Age,ill,0\.9.*smokes,ill,0\.7/s);
  await renameColumn(page, "AgeYears", "Age");
  await eventually(bins, named);

  await showTab(page, "What if");
  await page.getByRole("combobox", { name: "Find a variable" }).selectOption("Age");
  await page.getByText("young: < 30 · old: ≥ 60").waitFor();
  await button(page, "File").click();
  await page.getByRole("menuitem", { name: "Export network…" }).click();
  await page.getByText("but not their ranges. Age (young: < 30 · old: ≥ 60)").waitFor();
  await button(page, "Cancel").click();
  await showTab(page, "Data");

  await type(page.getByLabel("Value of cut 1"), "25");
  await eventually(bins, ["young: < 25", "25 to < 60", "old: ≥ 60"]);
  const unnamed = async () => (await bins()).map((bin) => bin.includes(":"));
  for (const recut of [
    () => type(page.getByLabel("Value of cut 1"), "70"),
    () => page.getByLabel("Equal counts").click(),
  ]) {
    await recut();
    await says(page, "leaves out the state “young” of “AgeYears” and the state “old”");
    await eventually(unnamed, [false, false, false]);
    await button(page, "Undo").click();
    await eventually(unnamed, [true, false, true]);
  }
});
