import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { openApp, shared } from "../support/browser.js";
import { alertText, button, CHAIN, eventually, learnedArcs, openData, settled, textFile } from "../support/page.js";
import { sweep } from "../support/sweeps.js";
import { workbook } from "../support/workbook.js";

const title = (page) => page.locator(".project-title").innerText();
const variables = (page) => page.getByRole("list", { name: "Variables" }).locator("button > span").allTextContents();
const pick = (page, file) => page.getByLabel("Open data").setInputFiles(file);
const CHAIN_ROWS = CHAIN.buffer
  .toString()
  .trim()
  .split("\n")
  .map((line) => line.split(","));

async function start(t) {
  const { page } = await openApp(t);
  await settled(page);
  return page;
}

test("Titanic keeps every row, sets its labels aside, and links survival to sex and class or fare", async (t) => {
  const path = shared(t, "real/titanic.csv");
  if (!path) return;
  const page = await start(t);
  await pick(page, path);
  await button(page, "Review").click();
  assert.match(await title(page), /891 rows/);
  const aside = await page.locator(".column-card.set-aside strong").allTextContents();
  for (const name of ["PassengerId", "Name", "Ticket"]) assert.ok(aside.includes(name), name);

  await page.getByRole("tab", { name: "Network" }).click();
  await settled(page);
  const arcs = await learnedArcs(page);
  const isLinked = (name) => arcs.includes(`Survived → ${name}`) || arcs.includes(`${name} → Survived`);
  assert.ok(isLinked("Sex") && (isLinked("Pclass") || isLinked("Fare")), String(arcs));
});

for (const [file, rows, isLearned] of [
  ["penguins_raw.csv", 344, sweep(false, true)],
  ["steak-risk-survey.csv", 550, sweep(false, true)],
  ["student-mat.csv", 395, sweep(false, true)],
]) {
  test(`${file} opens with all ${rows} rows and no question asked${isLearned ? ", and is learned" : ""}`, async (t) => {
    const path = shared(t, `real/${file}`);
    if (!path) return;
    const page = await start(t);
    await pick(page, path);
    await page.locator(".project-title", { hasText: file }).waitFor();
    assert.match(await title(page), new RegExp(`${rows} rows`));
    await page.getByRole("tab", { name: "Network", selected: true }).waitFor();
    if (!isLearned) return;
    await settled(page);
    assert.ok((await learnedArcs(page)).length >= 4);
  });
}

test("a table with no header opens on the Data tab, to have that confirmed", async (t) => {
  const path = shared(t, "real/heart-cleveland.data");
  if (!path) return;
  const page = await start(t);
  await pick(page, path);
  await button(page, "Yes, it is data").click();
  await button(page, "Yes, it is data").waitFor({ state: "detached" });
  await page.getByRole("tab", { name: "Network" }).click();
  await eventually(async () => (await variables(page)).length, 14);
  assert.match(await title(page), /303 rows · 14 variables/);
});

test("a file that is not UTF-8 opens only once its encoding is chosen", async (t) => {
  const path = shared(t, "real/watermelon3-gbk.csv");
  if (!path) return;
  const page = await start(t);
  const before = await title(page);
  await pick(page, path);
  await page.getByText("Some characters are not valid").waitFor();
  assert.ok(await button(page, "Open").isDisabled());
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  assert.equal(await title(page), before);

  await pick(page, path);
  await page.getByLabel("Encoding").selectOption("gbk");
  await page.locator("dialog pre", { hasText: "色泽" }).waitFor();
  await button(page, "Open").click();
  await eventually(async () => (await variables(page)).includes("好瓜"), true);
  await settled(page);
});

test("a workbook asks which sheet, and gives what the same cells give as CSV", async (t) => {
  const page = await start(t);
  const [header, ...body] = CHAIN_ROWS;
  const numbers = Array.from({ length: 100 }, () => body.map((row) => row.map(Number))).flat();
  await pick(
    page,
    workbook("farm.xlsx", [
      ["Notes", [["About"], ["A survey"]]],
      ["Days", [header, ...numbers]],
    ]),
  );
  await page.getByRole("button", { name: /^Days/ }).click();
  await eventually(() => variables(page), header);
  await settled(page);
  assert.match(await title(page), /farm \(Days\)\.xlsx\s*10,600 rows/);
  const arcs = await learnedArcs(page);
  await page.getByRole("button", { name: "Undo" }).click();
  await openData(page, textFile("farm.csv", [header, ...numbers].join("\n")));
  assert.deepEqual(await learnedArcs(page), arcs);

  await pick(page, fileURLToPath(new URL("../../../engine/internal/data/workbook/testdata/far.xlsx", import.meta.url)));
  await page.getByText(/^Cell XFD1048576 stands apart/).waitFor();
  assert.match(await title(page), /far\.xlsx\s*60 rows/);

  await pick(page, textFile("broken.xlsx", "PK\x03\x04 cut short"));
  assert.match(await alertText(page), /broken\.xlsx: the workbook is damaged/);
});

test("cells pasted outside a text field open as a table", async (t) => {
  const page = await start(t);
  const cells = CHAIN_ROWS.map((row) => row.join("\t")).join("\r\n");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), cells);
  const search = page.getByLabel("Find a variable");
  await search.press("ControlOrMeta+V");
  assert.match(await search.inputValue(), /^rain/);
  await search.fill("");
  assert.doesNotMatch(await title(page), /Pasted/);

  await page.locator(".project-title").click();
  await page.keyboard.press("ControlOrMeta+V");
  await eventually(() => variables(page), CHAIN_ROWS[0]);
});
