// The steps keep to the calls that Playwright's pages and Puppeteer's share, so that both browsers take the same ones.
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { openApp, skipOutsideCI } from "../support/browser.js";
import { firefoxPath } from "../support/executables.js";
import { openInFirefox } from "../support/firefox.js";
import { scratchFolder } from "../support/hosts.js";
import { CHAIN, downloaded, drag, eventually } from "../support/page.js";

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
  for (let before; ; await sleep(400)) {
    const now = await page.$$eval(selector, measure, text);
    if (isDeepStrictEqual(now, before)) return now;
    before = now;
  }
}

async function click(page, selector, text) {
  const { x, y } = await middle(page, selector, text);
  await page.mouse.click(x, y);
}

/** Waits for a result other than the one `before`. */
async function learned(page, before = []) {
  const isNew = (arcs) => arcs.length > 0 && !isDeepStrictEqual(arcs, before);
  await eventually(async () => isNew(await texts(page, ARCS)), true);
  await eventually(() => texts(page, ".progress"), []);
  await sleep(1000); // the first layout follows the result
  return texts(page, ARCS);
}

/** Opens a table, draws a belief, learns, asks What if and saves. Returns every result on the way. */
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
  const answers = await page.$$eval(".state-bar", (all) => all.map((bar) => bar.ariaLabel).sort());

  await click(page, ".menu > button", "File");
  const file = String(await saved(() => click(page, '[role="menuitem"]', "Save")));
  assert.ok(file.endsWith(String(CHAIN.buffer)));
  const { knowledge, settings } = JSON.parse(file.slice(0, file.indexOf("\n"))).project;
  assert.equal(knowledge.beliefs.length, 1);
  return { example, unaided, aided, answers, knowledge, settings };
}

test("the main flow gives the same results in Firefox as in Chromium", async (t) => {
  if (!firefoxPath) return skipOutsideCI(t, "Firefox is not on PATH, and FIREFOX is not set");
  const folder = await scratchFolder(t);
  const table = join(folder, CHAIN.name);
  await writeFile(table, CHAIN.buffer);

  const { page: chromium } = await openApp(t);
  const expected = await mainFlow(chromium, {
    pick: () => chromium.setInputFiles(PICKER, table),
    saved: (act) => downloaded(chromium, act),
  });

  const firefox = await openInFirefox(t, { "browser.download.folderList": 2, "browser.download.dir": folder });
  const download = () => readFile(join(folder, "chain.credence"), "utf8").catch(() => "");
  const actual = await mainFlow(firefox, {
    pick: async () => (await firefox.$(PICKER)).uploadFile(table),
    saved: async (act) => {
      await act();
      await eventually(async () => (await download()).endsWith(String(CHAIN.buffer)), true);
      return download();
    },
  });
  assert.deepEqual(actual, expected);
});
