import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/paths.js";
import { openApp } from "../support/browser.js";
import {
  alertText,
  beliefsDrawn,
  button,
  CHAIN,
  connect,
  downloaded,
  eventually,
  learnedArcs,
  openData,
  settled,
  textFile,
} from "../support/page.js";

const FIXTURE = join(ROOT, "engine/api/testdata/version1.credence");

const title = (page) => page.locator(".project-title strong").innerText();
const work = async (page) => ({
  title: await title(page),
  beliefs: await beliefsDrawn(page),
  arcs: await learnedArcs(page),
});
const beliefCount = async (page) => (await beliefsDrawn(page)).length;
const saved = (page) => page.getByText("Saved in this browser", { exact: true }).waitFor();
const projectFile = (page) => downloaded(page, () => page.keyboard.press("Control+s"));

async function choose(page, name) {
  await button(page, "File").click();
  await page.getByRole("menuitem", { name }).click();
}

async function believe(page, from, to) {
  const before = await beliefCount(page);
  await connect(page, from, to);
  await eventually(() => beliefCount(page), before + 1);
}

async function reload(page) {
  await page.reload();
  await page.locator("[data-node]").first().waitFor();
}

/** The page, with a small table open and stored. */
async function openChain(t) {
  const app = await openApp(t);
  await settled(app.page);
  await openData(app.page, CHAIN);
  await saved(app.page);
  return app;
}

/** Runs `use` on the browser's store, and gives the result of the request that it returns. */
const inStore = (page, use) =>
  page.evaluate(`new Promise((resolve) => {
    indexedDB.open("credence").onsuccess = ({ target }) => {
      const transaction = target.result.transaction("autosave", "readwrite");
      const request = (${use})(transaction.objectStore("autosave"));
      transaction.oncomplete = () => resolve(request.result);
    };
  })`);
const storedCount = (page) => inStore(page, (store) => store.count());

test("a saved project gives the same result in another browser profile, and opening it can be undone", async (t) => {
  const { page } = await openChain(t);
  await believe(page, "delay", "mud");
  const file = await projectFile(page);
  await page.keyboard.press("Escape");
  await settled(page);

  const { page: other } = await openApp(t);
  await settled(other);
  const asia = await work(other);
  await other.getByLabel("Open data").setInputFiles(textFile("renamed.txt", file));
  await eventually(() => work(other), await work(page));
  assert.deepEqual(await projectFile(other), file);
  await button(other, "Undo").click();
  await eventually(() => work(other), asia);
});

test("the menu opens version 1 by keyboard, and bad projects leave the work alone", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  await button(page, "File").focus();
  const chooser = page.waitForEvent("filechooser");
  await button(page, "File").press("Enter");
  await page.getByRole("menu").waitFor();
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await (await chooser).setFiles(FIXTURE);
  await eventually(() => learnedArcs(page), ["mud → delay", "rain → mud"]);
  const before = await work(page);
  assert.equal(before.title, "Road delays");
  const text = readFileSync(FIXTURE, "utf8");
  assert.equal(String(await projectFile(page)), text);

  for (const [content, message] of [
    [text.slice(0, -9), /cut short/],
    [text.replace("0.8", "0.7"), /damaged/],
    [text.replace('"version":1', '"version":2'), /newer Credence/],
  ]) {
    await page.getByLabel("Open data").setInputFiles(textFile("bad.credence", content));
    assert.match(await alertText(page), message);
    await button(page, "Dismiss").click();
    assert.deepEqual(await work(page), before);
  }
  await choose(page, /Asia/);
  await eventually(() => title(page), "Asia: a chest clinic");
  await button(page, "Undo").click();
  await eventually(() => work(page), before);
});

test("a reload in the middle of editing loses nothing, and the table is stored once", async (t) => {
  const { page } = await openChain(t);
  for (const [count, from, to] of [
    [1, "rain", "mud"],
    [2, "mud", "delay"],
  ]) {
    await page.evaluate(() => {
      window.setTimeout = () => 0; // the pause between edits never comes
    });
    await believe(page, from, to);
    await settled(page);
    await page.getByText("Saving…").waitFor();
    await reload(page);
    await settled(page);
    assert.equal(await beliefCount(page), count);
  }
  await believe(page, "rain", "delay");
  await saved(page);
  assert.equal(await storedCount(page), 2);
});

test("a lesson leaves the stored work alone, and gives the open work back", async (t) => {
  const { page } = await openChain(t);
  await believe(page, "rain", "mud");
  await saved(page);
  async function editInLesson() {
    await page.getByRole("tab", { name: "Lab" }).click();
    await button(page, "Lessons").click();
    await page.getByRole("button", { name: "A wrong expert" }).click();
    await page.getByRole("region", { name: "Lesson" }).waitFor();
    await settled(page);
    await believe(page, "Rainfall", "Slope");
    await settled(page);
  }
  const own = async () => [await title(page), await beliefsDrawn(page)];
  const before = await own();
  await editInLesson();
  await button(page, "Leave the lesson").click();
  await eventually(own, before);
  await editInLesson();
  await reload(page);
  await eventually(own, before);
});

test("erasing empties the store, and an untouched example does not fill it", async (t) => {
  const { page } = await openChain(t);
  await choose(page, /Erase/);
  await page.keyboard.press("Escape");
  assert.equal(await storedCount(page), 2);
  await choose(page, /Erase/);
  await button(page, "Erase").click();
  await page.getByText("Not saved in this browser").waitFor();
  await reload(page);
  await settled(page);
  assert.match(await title(page), /Asia/);
  assert.equal(await storedCount(page), 0);
});

test("a full store warns, keeps the last copy and offers the file", async (t) => {
  const { page, context } = await openChain(t);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await believe(page, "rain", "mud");
  assert.match(await alertText(page), /storage is full/);
  assert.match(String(await downloaded(page, () => button(page, "Save project").click())), /"from":"rain"/);
  const other = await context.newPage();
  await other.goto(page.url());
  await settled(other);
  assert.deepEqual([await title(other), await beliefCount(other)], ["chain.csv", 0]);
});

test("without a store the page works, and warns once there is something to lose", async (t) => {
  const { page } = await openApp(t);
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Storage is blocked.", "SecurityError");
    };
  });
  await reload(page);
  await settled(page);
  assert.equal(await page.getByRole("alert").count(), 0);
  await openData(page, CHAIN);
  assert.match(await alertText(page), /not being saved.*Storage is blocked/);
});

test("of two tabs, neither overwrites the other unasked", async (t) => {
  const { page: first, context } = await openChain(t);
  const second = await context.newPage();
  await second.goto(first.url());
  await settled(second);
  await believe(first, "rain", "mud");
  await saved(first);
  const header = () => inStore(first, (store) => store.get("after "));
  const before = await header();
  await believe(second, "mud", "delay");
  assert.match(await alertText(second), /Another tab/);
  assert.deepEqual(await header(), before);

  await button(second, "Keep this work instead").click();
  await saved(second);
  await believe(first, "rain", "delay");
  await button(first, "Open the other work").click();
  await eventually(() => beliefsDrawn(first), await beliefsDrawn(second));
  await button(first, "Undo").click();
  await eventually(() => beliefCount(first), 2);
});

test("stored work that cannot be read is kept and offered", async (t) => {
  const { page } = await openChain(t);
  await inStore(page, (store) => store.put({ revision: "1", header: "scrambled\n", tableKey: "table" }, "after "));
  await inStore(page, (store) => store.put(new Blob(["a,b"]), "table"));
  await reload(page);
  await settled(page);
  await openData(page, CHAIN);
  assert.match(await alertText(page), /cannot be read.*damaged/);
  assert.equal(String(await downloaded(page, () => button(page, "Download it").click())), "scrambled\na,b");
  assert.equal((await inStore(page, (store) => store.get("after "))).header, "scrambled\n");
  await button(page, "Keep this work instead").click();
  await saved(page);
});
