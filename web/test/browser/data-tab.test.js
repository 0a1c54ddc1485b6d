import assert from "node:assert/strict";
import { test } from "node:test";
import { openApp } from "../support/browser.js";
import {
  beliefsDrawn,
  button,
  centre,
  connect,
  downloaded,
  drag,
  eventually,
  node,
  openData,
  settled,
  textFile,
} from "../support/page.js";

/** 200 days: depth runs from 0.5 to 199.5, and every tenth soil is missing. */
function days(name, columns = ["rain", "mud", "depth", "soil"]) {
  const cells = (i) => ({
    rain: i >= 100 ? "yes" : "no",
    mud: i >= 90 ? "yes" : "no",
    depth: i + 0.5,
    soil: i % 10 === 0 ? "NA" : ["clay", "loam", "sand"][i % 3],
  });
  const rows = Array.from({ length: 200 }, (_, i) => columns.map((column) => cells((i * 37) % 200)[column]));
  return textFile(name, [columns, ...rows].join("\n"));
}

const showTab = (page, name) => page.getByRole("tab", { name }).click();
const choose = (page, name) => page.locator(".column-card").getByText(name, { exact: true }).click();
const states = (page) =>
  page
    .getByRole("list", { name: "States" })
    .getByRole("listitem")
    .evaluateAll((all) =>
      all.map((li) => [li.querySelector("[type=text]").value, Number(li.querySelector(".numeric").textContent)]),
    );
const counts = async (page) => (await states(page)).map(([, count]) => count);
const aside = (page) => page.getByRole("list", { name: "Beliefs kept aside" }).locator("span").allTextContents();

/** A node's centre on the canvas, whatever the zoom. */
const placeOf = (page, name) =>
  node(page, name).evaluate((group) => {
    const { e: left, f: top } = group.transform.baseVal[0].matrix;
    const { x, width } = group.querySelector("rect").getBBox();
    return [left + x + width / 2, top];
  });

async function type(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

async function start(t, file = days("days.csv")) {
  const { page } = await openApp(t);
  await settled(page);
  await openData(page, file);
  return page;
}

async function believe(page, from, to) {
  await connect(page, from, to);
  await eventually(async () => (await beliefsDrawn(page)).some((claim) => claim.includes(`${from} → ${to}`)), true);
}

test("a cut is dragged, typed and moved by keys, each as one undo step", async (t) => {
  const page = await start(t);
  await showTab(page, "Data");
  await choose(page, "depth");
  await type(page.getByLabel("Bins (quantiles)"), "2");
  await eventually(async () => (await counts(page)).length, 2);
  const halves = await counts(page);

  const cut = page.getByRole("slider", { name: "Cut 1" });
  const plot = await page.locator(".cut-editor .bars").boundingBox();
  const from = await centre(cut);
  await drag(page, from, { x: plot.x + (plot.width * (160 - 0.5)) / 199, y: from.y });
  await eventually(() => counts(page), [160, 40]);
  await cut.press("ArrowRight");
  await eventually(() => counts(page), [161, 39]);
  await type(page.getByLabel("Value of cut 1"), "20,25");
  await eventually(() => counts(page), [20, 180]);

  for (const expected of [[161, 39], [160, 40], halves]) {
    await button(page, "Undo").click();
    await eventually(() => counts(page), expected);
  }
});

test("states are merged, renamed, ordered and split, and missing cells are the user's to define", async (t) => {
  const page = await start(t);
  const names = async () => (await states(page)).map(([name]) => name);
  await showTab(page, "Data");
  await page.getByLabel("Include in the network").click();
  await page.locator(".column-card.set-aside[aria-current=true]", { hasText: "rain" }).waitFor();
  await choose(page, "soil");
  await page.getByLabel("Select clay").check();
  await page.getByLabel("Select sand").check();
  await button(page, "Merge").click();
  await eventually(() => counts(page), [120, 60]);
  await type(page.getByLabel("Name of clay or sand"), "poor");
  await eventually(names, ["poor", "loam"]);
  await type(page.getByLabel("Name of poor"), "loam");
  assert.match(await page.getByLabel("Name of poor").evaluate((input) => input.validationMessage), /choose Merge/);
  await type(page.getByLabel("Name of poor"), "poor");
  await button(page, "Move loam up").click();
  await eventually(names, ["loam", "poor"]);
  await button(page, "Split poor").click();
  await eventually(names, ["loam", "clay", "sand"]);

  await page.getByText("Loses 20 of 200 rows.").waitFor();
  await type(page.getByLabel("Add a missing mark"), "sand");
  await page.getByText("Loses 80 of 200 rows.").click();
  await page.locator(".project-title", { hasText: "120 rows" }).waitFor();
});

test("a belief and a position follow a column through renaming, rebinning, leaving and returning", async (t) => {
  const page = await start(t);
  await believe(page, "rain", "depth");
  const [claim] = await beliefsDrawn(page);
  const place = await placeOf(page, "depth");

  await showTab(page, "Data");
  await choose(page, "depth");
  await type(page.getByLabel("Name", { exact: true }), "level");
  await page.getByLabel("Equal width").click();
  await page.getByLabel("Include in the network").click();
  await eventually(() => aside(page), ["rain → level"]);
  await page.getByLabel("Include in the network").click();
  await eventually(() => aside(page), []);

  await showTab(page, "Network");
  await eventually(() => beliefsDrawn(page), [claim.replace("depth", "level")]);
  assert.deepEqual(await placeOf(page, "level"), place);
});

test("a newer table keeps the beliefs, and those about a column that it lacks wait for it", async (t) => {
  const page = await start(t);
  await believe(page, "rain", "mud");
  await believe(page, "rain", "depth");
  const both = await beliefsDrawn(page);

  await showTab(page, "Data");
  await page.getByLabel("Replace table").setInputFiles(days("fewer.csv", ["mud", "soil", "rain"]));
  await eventually(() => aside(page), ["rain → depth"]);
  await page.getByLabel("Open data").setInputFiles(days("newer.csv"));
  await eventually(() => beliefsDrawn(page), both);
  await button(page, "Start afresh").click();
  await eventually(() => beliefsDrawn(page), []);
});

test("names that look like markup, formulas or JavaScript stay text, and their beliefs read back", async (t) => {
  const names = ["<img src=x onerror=alert(1)>", "=1+1", "__proto__"];
  const rows = Array.from({ length: 90 }, (_, i) => [
    names[i % 3],
    names[i % 10 ? (i + 1) % 3 : 0],
    i % 3 ? "constructor" : "<b>",
  ]);
  const page = await start(t, textFile("names.csv", [names, ...rows].join("\n")));
  await believe(page, names[0], names[1]);
  await believe(page, names[1], names[2]);
  const drawn = await beliefsDrawn(page);
  const exported = await downloaded(page, () => button(page, "Export beliefs").click());
  assert.doesNotMatch(exported.toString(), /(^|,)"?=/m);

  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await eventually(() => beliefsDrawn(page), []);
  await page.getByLabel("Open data").setInputFiles(textFile("beliefs.csv", exported));
  await eventually(() => beliefsDrawn(page), drawn);
  assert.equal(await page.locator("#app img").count(), 0);

  await showTab(page, "Data");
  assert.deepEqual(await page.locator(".column-card strong").allTextContents(), names);
  assert.deepEqual((await states(page)).map(([name]) => name).sort(), names.toSorted());
  assert.equal(await page.locator("#app img, #app td b").count(), 0);
});

test("codes are made missing in one step, and named bins outlast a cut, a mark and a newer table", async (t) => {
  const pay = (name, header, step, last) => {
    const row = (i) => [i % 10 ? 1 + Math.floor(i / 20) : 99, `"${(step * (i + 1)).toLocaleString("en")}"`, i % 2];
    return textFile(name, [header, ...Array.from({ length: 100 }, (_, i) => row(i)), last].join("\n"));
  };
  const page = await start(t, pay("pay.csv", "trust,pay,odd", 1000, ""));
  const names = async () => (await states(page)).map(([name]) => name);
  await showTab(page, "Data");
  await button(page, "Make them missing").click();
  await page.getByText("Loses 10 of 100 rows.").waitFor();

  await choose(page, "pay");
  await type(page.getByLabel(/^Name of < /), "low");
  await eventually(async () => (await names())[0], "low");
  await page.getByLabel("By hand").click();
  await type(page.getByLabel("Value of cut 1"), "15,000");
  await eventually(async () => (await states(page))[0], ["low", 14]);
  await type(page.getByLabel("Name", { exact: true }), "income");
  await choose(page, "income");

  await page.getByLabel("Replace table").setInputFiles(pay("newer.csv", "trust,income,odd", 2000, "NA,1,1"));
  await page.getByText("Loses 11 of 101 rows.").waitFor();
  await choose(page, "income");
  await eventually(async () => (await states(page))[0], ["low", 8]);
  await page.getByLabel("Replace table").setInputFiles(pay("other.csv", "trust,wage,odd", 2000, ""));
  await page.getByText("except the choices about the column “income”").waitFor();

  await page.getByLabel("Open data").setInputFiles(textFile("matrix.csv", "a,b,c\n1,0.5,0.2\n0.5,1,0.1\n0.2,0.1,1\n"));
  await button(page, "Read it as it is").click();
  await page.locator(".project-title", { hasText: "matrix.csv" }).waitFor();
});

test("a wild cell and a computed column are named, and each is settled in one step that can be undone", async (t) => {
  const row = (i) => {
    const [height, weight] = [150 + ((i * 7) % 41), 50 + ((i * 13) % 47)];
    return [height, weight, ((1e4 * weight) / height ** 2).toFixed(1), i === 17 ? 12080 : 100 + ((i * 11) % 53)];
  };
  const rows = Array.from({ length: 100 }, (_, i) => row(i));
  const page = await start(t, textFile("clinic.csv", ["height,weight,bmi,bp", ...rows].join("\n")));
  const marks = () => page.locator(".column-card small:not(.spacer)").allTextContents();
  const undo = async () => {
    await page.keyboard.press("Control+z");
    await eventually(marks, ["computed", "wild cell"]);
  };
  await showTab(page, "Data");
  await page.getByText("“bp” has “12080” on line 19").waitFor();
  await page.getByText("“bmi” looks computed from “height” and “weight”").waitFor();

  await button(page, "Keep").click();
  await eventually(marks, ["computed"]);
  await undo();
  await button(page, "Leave it out").click();
  await page.getByText("3 in the network, 1 set aside").waitFor();
  await undo();
  await button(page, "Make missing").click();
  await eventually(marks, ["computed", "1 missing"]);
  await choose(page, "bmi");
  await page.getByRole("complementary", { name: "Column" }).getByText("It is not computed").click();
  await eventually(marks, ["1 missing"]);

  const saved = await downloaded(page, () => page.keyboard.press("Control+s"));
  const { page: other } = await openApp(t);
  await settled(other);
  await other.getByLabel("Open data").setInputFiles(textFile("clinic.credence", saved));
  await other.locator(".project-title", { hasText: "clinic.csv" }).waitFor();
  await showTab(other, "Data");
  await eventually(() => other.locator(".column-card small:not(.spacer)").allTextContents(), ["1 missing"]);
});
