// The steps keep to a few calls that each browser's driver offers, so that all take the same ones.
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { featuresIn, lacking } from "../../scripts/compat/support.js";
import { OUT } from "../../scripts/paths.js";
import { engineWorkers, openApp, skipOutsideCI } from "../support/browser.js";
import { firefoxPath, webKitDriverPath, xvfbPath } from "../support/executables.js";
import { openInFirefox } from "../support/firefox.js";
import { scratchFolder } from "../support/hosts.js";
import { atRest, CHAIN, downloaded, drag, eventually } from "../support/page.js";
import { openInWebKit } from "../support/webkit.js";

const DIST = pathToFileURL(join(OUT, "dist/credence.html")).href;
const ARCS = '[aria-label="Learned arcs"] li';
const PICKER = '.top-bar label input[type="file"]';

const texts = (page, selector) => page.$$eval(selector, (all) => all.map((element) => element.textContent.trim()));
const shows = (page, selector, text = "") =>
  eventually(async () => (await texts(page, selector)).some((shown) => shown.startsWith(text)), true);

/** The middle of the first element whose text starts so, once it is there and at rest. */
async function middle(page, selector, text = "") {
  await shows(page, selector, text);
  const measure = (all, text) => {
    const box = all.find((element) => element.textContent.trim().startsWith(text)).getBoundingClientRect();
    return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
  };
  await atRest(page);
  return page.$$eval(selector, measure, text);
}

async function click(page, selector, text) {
  const { x, y } = await middle(page, selector, text);
  await page.mouse.click(x, y);
}

/** Waits for a result other than the one `before`. */
async function learned(page, before = []) {
  const isNew = (arcs) => arcs.length > 0 && !isDeepStrictEqual(arcs, before);
  await eventually(async () => isNew(await texts(page, ARCS)), true);
  await atRest(page);
  return texts(page, ARCS);
}

/** Opens a table, draws a belief, learns, asks What if and for an effect, saves and reloads. Returns every result on the way. */
async function mainFlow(page, { pick, saved }) {
  const example = await learned(page);
  await pick();
  await shows(page, ".project-title", CHAIN.name);
  const unaided = await learned(page, example);

  await drag(page, await middle(page, '[data-node="delay"]'), await middle(page, '[data-node="mud"]'));
  await shows(page, '[data-edge^="belief"]');
  await click(page, "button.primary", "Learn");
  await shows(page, ARCS, "delay → mud");
  const aided = await learned(page, unaided);

  await click(page, '[role="tab"]', "What if");
  await click(page, '.state-bar[aria-label^="delay = 1:"]');
  await shows(page, '.state-bar[aria-label^="delay = 1:"] .value', "100");
  await shows(page, ".state-bar .interval");
  const answers = await page.$$eval(".state-bar", (all) => all.map((bar) => bar.getAttribute("aria-label")).sort());

  await click(page, '[role="tab"]', "Effects");
  for (const name of ["delay", "mud"]) await click(page, `[data-node="${name}"]`);
  await shows(page, ".effect-sentence");
  const effect = await texts(page, ".effect-sentence");

  await click(page, ".menu > button", "File");
  const file = String(await saved(() => click(page, '[role="menuitem"]', "Save")));
  assert.ok(file.endsWith(String(CHAIN.buffer)));
  const { knowledge, settings } = JSON.parse(file.slice(0, file.indexOf("\n"))).project;
  assert.equal(knowledge.beliefs.length, 1);

  await page.reload();
  await shows(page, ".project-title", CHAIN.name);
  await click(page, '[role="tab"]', "Network");
  await eventually(() => texts(page, ARCS), aided);
  return { example, unaided, aided, answers, effect, knowledge, settings };
}

/** Runs in the page, and deletes features, which are given as paths in MDN's data. */
function removeFeatures(features) {
  for (const feature of features) {
    const path = feature.replace(/^(api|javascript\.builtins)\.|_static$/g, "").split(".");
    const name = path.pop();
    const owner = path.reduce((object, key) => object?.[key], globalThis);
    if (owner) for (const holder of [owner, owner.prototype ?? {}]) Reflect.deleteProperty(holder, name);
  }
}

/** Runs the flow in a Chromium that has little memory, and none of the features that the oldest browsers lack. */
async function flowOnOldMachine(t) {
  const globals = ["api", "javascript.builtins"].flatMap(featuresIn);
  // Members go first, while their owners can still be reached.
  const newer = [...globals.flatMap(featuresIn), ...globals].filter((feature) => lacking(feature).length > 0);
  async function prepare(context) {
    await context.addInitScript(removeFeatures, newer);
    await context.addInitScript(() => Object.defineProperty(navigator, "deviceMemory", { value: 0.5 }));
  }
  const { page } = await openApp(t, { url: DIST, cores: 8, prepare });
  const results = await mainFlow(page, {
    pick: () => page.setInputFiles(PICKER, CHAIN),
    saved: (act) => downloaded(page, act),
  });
  return { page, results };
}

let reference;
const inChromium = (t) => (reference ??= flowOnOldMachine(t));

test("the main flow, packages included, runs in two workers and with nothing that the oldest browsers lack", async (t) => {
  const { page } = await inChromium(t);
  const samples = () => [AbortSignal.any, Object.groupBy, Promise.withResolvers, new Set().union, [].values().map];
  assert.deepEqual(await page.evaluate(samples), Array(5).fill(undefined));
  assert.ok([1, 2].includes((await engineWorkers(page)).length));

  assert.doesNotMatch((await texts(page, "style")).join(), /light-dark\(|color-mix\(|:has\(|&/);
  const card = page.locator(".node-card").first();
  for (const [colorScheme, fill] of Object.entries({ light: "rgb(255, 255, 255)", dark: "rgb(35, 37, 45)" })) {
    await page.emulateMedia({ colorScheme });
    await eventually(() => card.evaluate((rect) => getComputedStyle(rect).fill), fill);
  }
});

async function tableOnDisk(t) {
  const folder = await scratchFolder(t);
  const table = join(folder, CHAIN.name);
  await writeFile(table, CHAIN.buffer);
  return { folder, table };
}

test("the main flow gives the same results in Firefox as in Chromium", async (t) => {
  if (!firefoxPath) return skipOutsideCI(t, "Firefox is not on PATH, and FIREFOX is not set");
  const { folder, table } = await tableOnDisk(t);
  const page = await openInFirefox(t, { "browser.download.folderList": 2, "browser.download.dir": folder });
  const download = () => readFile(join(folder, "chain.credence"), "utf8").catch(() => "");
  const actual = await mainFlow(page, {
    pick: async () => (await page.$(PICKER)).uploadFile(table),
    saved: async (act) => {
      await act();
      await eventually(async () => (await download()).endsWith(String(CHAIN.buffer)), true);
      return download();
    },
  });
  assert.deepEqual(actual, (await inChromium(t)).results);
});

/** Runs in the page, and keeps the text of a download. WebKit would ask where to put it, out of the driver's reach. */
function catchDownload() {
  const createURL = URL.createObjectURL;
  const blobs = new Map();
  URL.createObjectURL = (blob) => {
    const url = createURL(blob);
    blobs.set(url, blob);
    return url;
  };
  HTMLAnchorElement.prototype.click = async function () {
    globalThis.download = await blobs.get(this.href).text();
  };
}

test("the main flow gives the same results in WebKit, from the single file", async (t) => {
  if (!webKitDriverPath || !xvfbPath) return skipOutsideCI(t, "WebKitWebDriver and Xvfb are not both on PATH");
  const { table } = await tableOnDisk(t);
  const page = await openInWebKit(t, DIST);
  const download = () => page.evaluate(() => globalThis.download);
  const actual = await mainFlow(page, {
    pick: () => page.setInputFiles(PICKER, table),
    saved: async (act) => {
      await page.evaluate(catchDownload);
      await act();
      await eventually(async () => Boolean(await download()), true);
      return download();
    },
  });
  assert.deepEqual(actual, (await inChromium(t)).results);
});

for (const [feature, message] of [
  ["api.DecompressionStream", /too old.*Safari 16\.4.*110.*Firefox 115/],
  ["javascript.builtins.Array.toSorted", /too old/],
  ["javascript.builtins.WebAssembly", /needs WebAssembly/],
]) {
  test(`a browser without ${feature} gets a plain message`, async (t) => {
    const { page } = await openApp(t, { url: DIST });
    await page.addInitScript(removeFeatures, [feature]);
    await page.reload({ waitUntil: "commit" });
    await page.getByRole("heading", { name: "Credence cannot run here" }).waitFor();
    assert.match(await page.getByRole("main").innerText(), message);
    assert.equal(await page.evaluate(() => typeof ENGINE_WASM), "undefined");
  });
}
