import assert from "node:assert/strict";
import { test } from "node:test";
import { openApp } from "../support/browser.js";
import {
  beliefsDrawn,
  button,
  CHAIN,
  downloaded,
  eventually,
  learnedArcs,
  node,
  openData,
  settled,
  textFile,
} from "../support/page.js";

const GARDEN = textFile(
  "garden.bif",
  `network garden {}
variable rain { type discrete [ 2 ] { None, much }; }
variable mud { type discrete [ 2 ] { no, yes }; }
variable frogs { type discrete [ 2 ] { no, yes }; }
probability ( rain ) { table 0.5, 0.5; }
probability ( mud | rain ) { (None) 0.9, 0.1; (much) 0.2, 0.8; }
probability ( frogs | mud ) { (no) 0.9, 0.1; (yes) 0.3, 0.7; }
`,
);
const ODD_NAMES = ["<img src=x onerror=alert(1)>", "__proto__", "</title><script>"];
const ODD = textFile("<b>odd.csv", CHAIN.buffer.toString().replace("rain,mud,delay", ODD_NAMES.join()));

const pick = (page, file) => page.getByLabel("Open data").setInputFiles(file);
const saved = (page, name) => downloaded(page, () => button(page, name).click());
const option = (page, name) => page.getByRole("dialog").getByRole("radio", { name });

async function command(page, name) {
  await button(page, "File").click();
  await page.getByRole("menuitem", { name }).click();
}

async function start(t, table, options) {
  const { page } = await openApp(t, options);
  await settled(page);
  if (table) await openData(page, table);
  return page;
}

/** Opens a saved file in a new tab, whose requests and errors fail the test as the app's do. */
async function view(page, contentType, body) {
  const [tab, url] = [await page.context().newPage(), new URL("saved", page.url()).href];
  await tab.route(url, (route) => route.fulfill({ contentType, body }));
  await tab.goto(url);
  return tab;
}

test("a picture is the whole graph in light colours, whatever the zoom and selection", async (t) => {
  const page = await start(t, CHAIN, { colorScheme: "dark" });
  await pick(page, textFile("tiers.csv", "variable,tier\nrain,1\nmud,2\ndelay,2\n"));
  await page.getByText("Read 2 tiers").waitFor();
  await settled(page);
  const svg = String(await saved(page, "SVG"));
  await node(page, "mud").click();
  for (let i = 0; i < 4; i++) await button(page, "Zoom in").click();
  await page.emulateMedia({ colorScheme: "light" });
  assert.equal(String(await saved(page, "SVG")), svg);

  const tab = await view(page, "image/svg+xml", svg);
  assert.deepEqual(await tab.locator('text:not([aria-label="Caption"] *)').allTextContents(), [
    "Tier 1",
    "Tier 2",
    "rain",
    "mud",
    "delay",
  ]);
  assert.equal(await tab.locator("circle").count(), 0);
  const png = await saved(page, "PNG");
  assert.equal(png.readUInt32BE(16), 3 * Number(await tab.locator("svg").getAttribute("width")));
});

test("a picture of names with markup and control codes is well-formed", async (t) => {
  const header = '"<b>&""x""</b>",ctl\x01z\uffff,]]></svg>';
  const page = await start(t, textFile("markup.csv", CHAIN.buffer.toString().replace("rain,mud,delay", header)));
  const texts = await page.evaluate(
    (svg) => {
      const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
      return [...picture.querySelectorAll('parsererror, text:not([aria-label="Caption"] *)')].map(
        (element) => element.textContent,
      );
    },
    String(await saved(page, "SVG")),
  );
  assert.deepEqual(texts, ['<b>&"x"</b>', "ctl\ufffdz\ufffd", "]]></svg>"]);
});

/** For each arrow between two Hebrew names, whether the first name is drawn on the left. */
const arrowsReadRightly = (page) =>
  page.evaluate(() => {
    const [texts, found] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      for (const { index, 0: arc } of text.data.matchAll(/[א-ת]\p{Cf}? [→—] \p{Cf}?[א-ת]/gu)) {
        const [from, to] = [index, index + arc.length - 1].map((at) => {
          const letter = new Range();
          letter.setStart(text, at);
          letter.setEnd(text, at + 1);
          return letter.getBoundingClientRect();
        });
        if (from.width > 0 && from.top === to.top) found.push(from.left < to.left);
      }
    }
    return [...new Set(found)];
  });

test("arrows between right-to-left names point at the effect, in the page and the report", async (t) => {
  const page = await start(t, textFile("rtl.csv", CHAIN.buffer.toString().replace("rain,mud,delay", "גשם,בוץ,עיכוב")));
  await pick(page, textFile("beliefs.csv", "from,to,forward,reverse,none\nגשם,בוץ,0.8,0.1,0.1\n"));
  await page.getByText("Read 1 belief").waitFor();
  await settled(page);
  await eventually(() => arrowsReadRightly(page), [true]);
  const html = await downloaded(page, () => command(page, "Report"));
  assert.deepEqual(await arrowsReadRightly(await view(page, "text/html", html)), [true]);
});

test("the report shows odd names as text, and stands alone", async (t) => {
  const page = await start(t, ODD);
  await pick(
    page,
    textFile("b.csv", `from,to,forward,reverse,none,expert\n${ODD_NAMES[0]},${ODD_NAMES[1]},0.8,0.1,0.1,<i>Ann\n`),
  );
  await eventually(async () => (await beliefsDrawn(page)).length, 1);
  await settled(page);
  const arcs = await page.getByRole("list", { name: "Learned arcs" }).locator("button > span").allTextContents();
  const report = await view(page, "text/html", await downloaded(page, () => command(page, "Report")));
  const firstCells = (name) => report.getByRole("table", { name }).locator("td:first-child").allTextContents();

  assert.equal(await report.locator("script, img, i, link, [src], [href]").count(), 0);
  assert.equal(await report.locator("h1").innerText(), ODD.name);
  assert.deepEqual(await firstCells("Variables"), ODD_NAMES);
  assert.deepEqual(await firstCells("Experts"), ["<i>Ann"]);
  assert.deepEqual((await firstCells("Arcs")).sort(), arcs.sort());
  assert.equal(await report.locator("svg text", { hasText: "__proto__" }).count(), 1);
  assert.match(await report.locator("main").innerText(), /Seed\s+1\s+Convergence/);
});

test("the report learns first when the table has changed", async (t) => {
  const page = await start(t, CHAIN);
  await page.getByRole("tab", { name: "Data" }).click();
  await page.locator(".column-card", { hasText: "delay" }).click();
  await page.getByLabel("Include in the network").click();
  await page.locator(".project-title", { hasText: "2 variables" }).waitFor();
  const report = await view(page, "text/html", await downloaded(page, () => command(page, "Report")));
  const key = ["Found (wider is surer)", "Direction open"];
  assert.deepEqual(await report.locator("svg text").allTextContents(), ["rain", "mud", ...key]);
  assert.equal(await report.getByRole("table", { name: "Arcs" }).locator("tbody tr").count(), 1);
  assert.match(await report.getByRole("table", { name: "Columns left out" }).innerText(), /delay/);
});

test("every format is exported, and a network comes back as it left", async (t) => {
  const page = await start(t, CHAIN);
  const places = () => Promise.all(["rain", "mud", "delay"].map((name) => node(page, name).getAttribute("transform")));
  const [arcs, before] = [await learnedArcs(page), await places()];
  const files = new Map();
  for (const extension of [".bif", ".bifxml", ".net", ".xdsl", ".dagitty", ".dot", ".txt"]) {
    await command(page, "Export network");
    await option(page, `(${extension})`).check();
    files.set(extension, String(await saved(page, "Export")));
    assert.match(files.get(extension), /delay/);
  }
  assert.equal(new Set(files.values()).size, files.size);

  await pick(page, textFile("back.dagitty", files.get(".dagitty")));
  await button(page, "Add beliefs").click();
  await eventually(
    () => beliefsDrawn(page),
    arcs.map((arc) => `Belief (back.dagitty): ${arc}, 80%`),
  );

  await pick(page, textFile("back.net", files.get(".net")));
  await button(page, "Open").click();
  await page.getByRole("tab", { name: "What if", selected: true }).waitFor();
  await page.getByRole("tab", { name: "Network" }).click();
  await settled(page);
  const rounded = (all) => all.map((place) => place.match(/-?[\d.]+/g).map(Number));
  const [was, is] = [rounded(before), rounded(await places())];
  for (const [i, point] of is.entries()) {
    for (const axis of [0, 1]) assert.ok(Math.abs(point[axis] - is[0][axis] - was[i][axis] + was[0][axis]) <= 1);
  }
  await page.getByRole("radio", { name: "Truth" }).check();
  assert.match(await page.getByRole("list", { name: "Against the truth" }).innerText(), /0\s+extra\s+0\s+missing/);
  await button(page, "Undo").click();
  await page.locator(".project-title", { hasText: CHAIN.name }).waitFor();
});

test("names that a format cannot hold are shown with what is written", async (t) => {
  const page = await start(t, ODD);
  await command(page, "Export network");
  const row = page.getByRole("table", { name: "Renamings" }).getByRole("row", { name: ODD_NAMES[0] }).first();
  const written = await row.getByRole("cell").last().innerText();
  assert.ok(String(await saved(page, "Export")).includes(`variable ${written} {`));
});

test("a network gives beliefs, a sample and a truth for the Lab", async (t) => {
  const page = await start(t, CHAIN);
  await pick(page, GARDEN);
  await option(page, "into beliefs").check();
  await page.getByText("Not in the table: frogs.").waitFor();
  await page.getByLabel("How sure is each arc?").fill("90");
  await button(page, "Add beliefs").click();
  await eventually(() => beliefsDrawn(page), ["Belief (garden.bif): rain → mud, 90%"]);

  await pick(page, GARDEN);
  await option(page, "Draw a sample").check();
  await page.getByRole("dialog").getByLabel("Rows", { exact: true }).fill("25");
  const lines = String(await saved(page, "Save as CSV"))
    .trim()
    .split(/\r?\n/);
  assert.deepEqual([lines[0], lines.length], ["rain,mud,frogs", 26]);

  await pick(page, GARDEN);
  await option(page, "Draw a sample").check();
  await button(page, "Learn from it").click();
  await page.locator(".project-title", { hasText: "1,000 rows · 3 variables" }).waitFor();

  await pick(page, { ...GARDEN, buffer: Buffer.from(`\ufeff${GARDEN.buffer}`, "utf16le") });
  await option(page, "in the Lab").check();
  await button(page, "Open the Lab").click();
  await page.getByRole("option", { name: GARDEN.name }).waitFor({ state: "attached" });
});

test("imported tiers leave the nodes large enough to read, and are one undo step", async (t) => {
  const names = [..."abcdefghij"];
  const rows = Array.from({ length: 40 }, (_, row) => names.map((_, i) => (row >= 4 * i + 2 ? "y" : "n")));
  const page = await start(t, textFile("steps.csv", [names, ...rows].join("\n")));
  await pick(
    page,
    textFile("tiers.csv", `variable,tier\n${names.map((name, i) => `${name},${i ? 2 : 1}`).join("\n")}`),
  );
  await page.getByText("Read 2 tiers").waitFor();
  await settled(page);
  const { height } = await node(page, "a").boundingBox();
  assert.ok(height >= 24, `a node is ${height} px high`);
  await page.keyboard.press("Control+z");
  await eventually(() => page.locator(".canvas-lane").count(), 0);
});

test("a Tetrad knowledge file gives tiers and constraints", async (t) => {
  const page = await start(t, CHAIN);
  await pick(page, textFile("k.txt", "/knowledge\naddtemporal\n1 rain\n2 mud delay\n\nrequiredirect\nmud delay\n"));
  await page.getByText("Read 1 belief and 2 tiers from k.txt.").waitFor();
  assert.deepEqual(await beliefsDrawn(page), ["Belief: mud → delay, 100%"]);
});
