import assert from "node:assert/strict";
import { test } from "node:test";
import { openApp } from "../support/browser.js";
import {
  alertText,
  button,
  CHAIN,
  centre,
  connect,
  downloaded,
  drag,
  eventually,
  learnedArcs,
  node,
  openData,
  settled,
  textFile,
} from "../support/page.js";

async function openLab(page, view) {
  await page.getByRole("tab", { name: "Lab" }).click();
  await page.getByRole("navigation", { name: "Lab" }).getByRole("button", { name: view }).click();
}

const slider = (page) => page.getByRole("slider", { name: "Step" });
const caption = (page) => page.locator(".caption").innerText();
const figure = (page, name) => page.locator(".scoreboard dl > div", { hasText: name }).locator("dd").innerText();
const number = (text) => Number(text.replace("−", "-").replaceAll(",", ""));

async function arcsOnCanvas(page) {
  const titles = await page.locator('[data-edge^="arc"]').evaluateAll((all) => all.map((edge) => edge.ariaLabel));
  return titles.map((title) => title.split(": ")[0]).sort();
}

async function openChallenge(t) {
  const { page } = await openApp(t);
  await settled(page);
  await openData(page, CHAIN);
  await openLab(page, "Beat the computer");
  await page.getByText("The computer leads by").waitFor();
  return page;
}

async function draw(page, from, to) {
  await connect(page, from, to);
  await page.getByRole("button", { name: `${from} → ${to}`, exact: true }).waitFor({ state: "attached" });
}

test("a replay scrubbed to its end shows the graph that Learn gives", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  for (const [search, label] of Object.entries({ hc: "Hill climbing", tabu: "Tabu", "is-hc": "IS-HC" })) {
    await openLab(page, "Watch a search");
    await page.getByRole("radio", { name: label }).check();
    await page.getByText("Start with no arcs").waitFor();
    const middle = await centre(slider(page));
    await drag(page, middle, { x: 1270, y: middle.y });
    await page.getByText("This is the learned graph.").waitFor();
    const replayed = await arcsOnCanvas(page);
    assert.ok(replayed.length > 3);

    await page.getByRole("tab", { name: "Network" }).click();
    await page.getByText("Advanced", { exact: true }).click();
    await page.getByRole("combobox", { name: /^Search/ }).selectOption(search);
    await button(page, "Learn").click();
    await settled(page);
    await eventually(() => learnedArcs(page), replayed);
  }
});

test("IS-HC shows its moves and a prior draw, and plays to its end", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  await openLab(page, "Watch a search");
  await page.getByRole("radio", { name: "IS-HC" }).check();
  await button(page, "Step on").click();
  const [arc] = await arcsOnCanvas(page);
  assert.match(await caption(page), new RegExp(`^Add ${arc}\\s+The data score rises by .* the belief term`));
  assert.equal(await page.getByRole("list", { name: "Moves" }).getByRole("listitem").count(), 4);
  for (let i = 0; i < 30 && !(await caption(page)).includes("prior draw"); i++) await slider(page).press("ArrowRight");
  assert.match(await caption(page), /^Round 1: .*prior draw/);
  const beliefs = page.getByRole("table", { name: "Beliefs drawn from" });
  const count = await beliefs.getByRole("rowheader").count();
  assert.ok(count > 0);
  assert.equal(await beliefs.locator('[aria-current="true"]').count(), count);

  await page.getByRole("radio", { name: "16×" }).check();
  await button(page, "Play").click();
  await page.getByText("This is the learned graph.").waitFor();
  await button(page, "Play").waitFor();
});

test("PC is replayed test by test, and α decides what goes", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  await openData(page, CHAIN);
  await openLab(page, "Watch a search");
  await page.getByRole("radio", { name: "PC" }).check();
  await page.getByText("Start with every link").waitFor();
  await button(page, "Step on").click();
  assert.match(await caption(page), /^Keep delay — mud\s+delay and mud are dependent/);
  await button(page, "Next removal").click();
  assert.match(await caption(page), /^Remove delay — rain\s+delay and rain look independent given mud/);
  assert.match(await node(page, "mud").textContent(), /given/);
  assert.match(
    await page.getByRole("table", { name: "The test" }).innerText(),
    /G²\s+p-value\s+[\d.]+, above α = 0.05/,
  );
  await button(page, "Next change").click();
  assert.match(await caption(page), /^End with 2 links, 2 left open/);
  assert.deepEqual((await arcsOnCanvas(page)).map((link) => link.split(" — ").sort().join()).sort(), [
    "delay,mud",
    "mud,rain",
  ]);

  await page.getByLabel("Level α").fill("0.2");
  await page.keyboard.press("Enter");
  await page.getByText("Start with every link").waitFor();
  await button(page, "Step on").click();
  await page.getByText("not above α = 0.2").waitFor();

  const handedOut = await downloaded(page, () => page.keyboard.press("Control+s"));
  await button(page, "Undo").click();
  await eventually(() => page.getByLabel("Level α").inputValue(), "0.05");
  await page.getByLabel("Open data").setInputFiles(textFile("class.credence", handedOut));
  await eventually(() => button(page, "Undo").getAttribute("title"), "Undo opening class.credence (Ctrl+Z)");
  await openLab(page, "Watch a search");
  assert.equal(await page.getByLabel("Level α").inputValue(), "0.2");
});

test("PC says why it is given a variable that is a neighbour no longer", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  // A chain, with exact counts. The link from b to a goes first, given c, and b and d are then still tested given a.
  const rows = Array.from({ length: 16 }, (_, i) => [8, 4, 2, 1].map((bit) => Number((i & bit) > 0)));
  const cases = ([a, b, c, d]) => 2 * 4 ** ((a === c) + (c === b) + (b === d));
  await openData(page, textFile("chain.csv", `a,b,c,d\n${rows.map((row) => `${row}\n`.repeat(cases(row))).join("")}`));
  await openLab(page, "Watch a search");
  await page.getByRole("radio", { name: "PC" }).check();
  await page.getByText("Start with every link").waitFor();
  const reason = page.getByText("lost a link to this pair earlier in this round");
  for (let step = 1; !/b and d are dependent given a/.test(await caption(page)); step++) {
    if (step <= 8) assert.equal(await reason.count(), 0, "nothing is lost yet");
    await button(page, "Step on").click();
    await page.getByText(`Step ${step} of`).waitFor();
  }
  assert.match(await reason.innerText(), /^a lost .* the order of the tests cannot change the result/);
});

test("a drawing is scored as it changes, refuses a cycle, and is saved", async (t) => {
  const page = await openChallenge(t);
  const empty = number(await figure(page, "Your score"));
  await draw(page, "rain", "mud");
  const gain = number(await figure(page, "Your score")) - empty;
  assert.ok(gain > 10 && Math.abs(number(await figure(page, "Last change")) - gain) < 0.11);
  await draw(page, "mud", "delay");
  await page.getByText("You and the computer tie").waitFor();

  await connect(page, "delay", "rain");
  assert.match(await alertText(page), /form a cycle/);
  assert.equal(await page.locator("[data-invalid]").count(), 3);
  await button(page, "Dismiss").click();

  await button(page, "mud → delay").press("Enter");
  await button(page, "Reverse").click();
  await eventually(() => arcsOnCanvas(page), ["delay → mud", "rain → mud"]);
  await button(page, "Delete").click();
  await eventually(() => arcsOnCanvas(page), ["rain → mud"]);
  await button(page, "Undo").click();
  await eventually(() => arcsOnCanvas(page), ["delay → mud", "rain → mud"]);

  const buffer = await downloaded(page, () => page.keyboard.press("Control+s"));
  await button(page, "Clear").click();
  await eventually(() => arcsOnCanvas(page), []);
  await page.getByLabel("Open data").setInputFiles({ name: "saved.credence", mimeType: "text/plain", buffer });
  await eventually(() => button(page, "Undo").getAttribute("title"), "Undo opening saved.credence (Ctrl+Z)");
  await openLab(page, "Beat the computer");
  await eventually(() => arcsOnCanvas(page), ["delay → mud", "rain → mud"]);
});

test("a node shows its counts, and a search starts from the drawing", async (t) => {
  const page = await openChallenge(t);
  await draw(page, "rain", "mud");
  await node(page, "mud").click();
  const cells = page.getByRole("table", { name: "Counts of mud" }).getByRole("cell");
  await eventually(() => cells.allInnerTexts(), ["0", "46", "7", "−20.7", "1", "7", "46", "−20.7"]);
  const terms = page.getByRole("table", { name: "Score of mud" }).getByRole("cell");
  assert.deepEqual(await terms.allInnerTexts(), ["−41.4", "−4.7", "−46.0"]);

  await button(page, "Search from my graph").click();
  await page.getByText("This is the learned graph.").waitFor();
  await button(page, "First step").click();
  assert.match(await caption(page), /^Start with 1 arc/);
  assert.deepEqual(await arcsOnCanvas(page), ["rain → mud"]);
});
