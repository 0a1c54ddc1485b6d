import assert from "node:assert/strict";
import { test } from "node:test";
import { openApp } from "../support/browser.js";
import {
  alertText,
  beliefsDrawn,
  button,
  CHAIN,
  connect,
  downloaded,
  eventually,
  openData,
  settled,
  textFile,
} from "../support/page.js";
import {
  choose,
  openSample,
  openStored,
  rename,
  saved,
  showStored,
  startLesson,
  storedTitles,
  title,
} from "../support/stored.js";

const OTHER = textFile("other.csv", CHAIN.buffer.toString().replace("rain,mud,delay", "sun,heat,thirst"));

const beliefCount = async (page) => (await beliefsDrawn(page)).length;
const work = async (page) => [await title(page), await beliefCount(page)];

async function believe(page, from, to) {
  const before = await beliefCount(page);
  await connect(page, from, to);
  await eventually(() => beliefCount(page), before + 1);
}

async function reload(page) {
  await page.reload();
  await settled(page);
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
    indexedDB.open("credence-projects").onsuccess = ({ target }) => {
      const transaction = target.result.transaction("projects", "readwrite");
      const request = (${use})(transaction.objectStore("projects"));
      transaction.oncomplete = () => resolve(request.result);
    };
  })`);
const storedKinds = async (page) => (await inStore(page, (store) => store.getAllKeys())).map(([kind]) => kind);

/** From now on no write to IndexedDB starts, as on a machine too busy to make one before the page closes. */
const stallStore = (page) =>
  page.evaluate(() => {
    IDBObjectStore.prototype.getAll = () => ({});
  });

test("a reload loses no edit and no new table, even if IndexedDB and the engine have no time for them", async (t) => {
  const { page } = await openChain(t);
  await stallStore(page);
  await believe(page, "rain", "mud");
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await button(page, "Add an expert").click();
  await reload(page);
  assert.deepEqual(await work(page), [CHAIN.name, 1]);
  await page.getByRole("list", { name: "Experts" }).getByText("Expert 2").waitFor();

  await stallStore(page);
  await openData(page, OTHER);
  await believe(page, "sun", "heat");
  await reload(page);
  assert.deepEqual(await work(page), [OTHER.name, 1]);
  assert.deepEqual(await storedTitles(page), [OTHER.name, CHAIN.name]);
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test("leaving asks first while the engine has yet to accept a name", async (t) => {
  const { page } = await openChain(t);
  await page.getByRole("tab", { name: "Data" }).click();
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("drizzle");
  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  assert.equal((await asked).type(), "beforeunload");
  await (await asked).dismiss();
  const renamed = page.getByRole("list", { name: "Columns" }).getByTitle("drizzle", { exact: true });
  await renamed.waitFor();
  page.on("dialog", () => assert.fail("nothing is left to ask about"));
  await page.reload();
  await page.locator('[data-node="drizzle"]').waitFor();
});

test("a table is stored once and as plain bytes, and a newer one leaves the earlier project", async (t) => {
  const { page } = await openApp(t);
  await page.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    window.tablesStored = 0;
    IDBObjectStore.prototype.put = function (value, key) {
      if (value instanceof Blob) throw new DOMException("No Blobs in a private window.", "DataCloneError");
      if (key[0] === "table") window.tablesStored++;
      return put.call(this, value, key);
    };
  });
  const tablesStored = () => saved(page).then(() => page.evaluate(() => window.tablesStored));
  await reload(page);
  await openData(page, CHAIN);
  await believe(page, "rain", "mud");
  assert.equal(await tablesStored(), 1);
  await reload(page);
  await believe(page, "mud", "delay");
  assert.equal(await tablesStored(), 0);
  assert.deepEqual(await storedKinds(page), ["entry", "header", "table"]);

  await openData(page, textFile("newer.csv", `${CHAIN.buffer}1,1,1\n`));
  await believe(page, "rain", "delay");
  await choose(page, CHAIN.name);
  await eventually(() => work(page), [CHAIN.name, 2]);
  await reload(page);
  assert.deepEqual(await work(page), [CHAIN.name, 2]);
  await choose(page, "newer.csv");
  await eventually(() => work(page), ["newer.csv", 3]);
});

test("a lesson is never stored, waits for a sample, and gives the open work back", async (t) => {
  const { page } = await openChain(t);
  await believe(page, "rain", "mud");
  await startLesson(page, "A wrong expert");
  await settled(page);
  await believe(page, "Rainfall", "Slope");
  const inLesson = await work(page);
  await openSample(page);
  const sample = await title(page);
  await button(page, "Return to the lesson").click();
  await page.getByRole("region", { name: "Lesson" }).waitFor();
  await eventually(() => work(page), inLesson);
  await button(page, "Leave the lesson").click();
  await eventually(() => title(page), sample);
  await button(page, "Undo").click();
  await eventually(() => work(page), [CHAIN.name, 1]);
  await button(page, "Redo").click();
  await eventually(() => title(page), sample);
  assert.ok(await button(page, "Redo").isDisabled());
  await reload(page);
  assert.deepEqual(await storedTitles(page), [sample, CHAIN.name]);
});

test("a removal can be undone, erasing asks first, and an untouched example is not stored", async (t) => {
  const { page } = await openChain(t);
  await openData(page, OTHER);
  await choose(page, /Example · Asia/);
  await eventually(() => title(page), "Asia: a chest clinic");
  await settled(page);
  await button(page, "Add an expert").click();
  await saved(page);
  assert.equal((await storedTitles(page)).length, 3);
  await button(page, "Undo").click();
  await eventually(() => storedTitles(page), [OTHER.name, CHAIN.name]);

  await showStored(page);
  await button(page, `Remove ${OTHER.name}`).click();
  await eventually(() => storedKinds(page), ["entry", "header", "table"]);
  await button(page, "Close").click();
  await showStored(page);
  await button(page, `Bring back ${OTHER.name}`).click();
  await eventually(async () => (await storedKinds(page)).length, 6);
  await button(page, `Remove ${OTHER.name}`).click();
  await eventually(() => storedKinds(page), ["entry", "header", "table"]);
  await button(page, "Close").click();

  await choose(page, CHAIN.name);
  await saved(page);
  await choose(page, /Erase/);
  await page.keyboard.press("Escape");
  assert.equal((await storedKinds(page)).length, 3);
  await choose(page, /Erase/);
  await button(page, "Erase").click();
  await page.getByText("Not saved in this browser").waitFor();
  await reload(page);
  assert.match(await title(page), /Asia/);
  assert.deepEqual(await storedKinds(page), []);
});

test("pasted tables are told apart and named, and work that only the browser has is offered a file", async (t) => {
  const countRequests = () => {
    window.timesAsked = 0;
    if (isSecureContext) navigator.storage.persist = async () => ++window.timesAsked < 0;
  };
  const { page, context } = await openApp(t, { prepare: (context) => context.addInitScript(countRequests) });
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await settled(page);
  for (const [table, name] of [
    [OTHER, "Pasted cells.tsv"],
    [CHAIN, "Pasted cells 2.tsv"],
  ]) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), String(table.buffer).replaceAll(",", "\t"));
    await page.keyboard.press("Control+v");
    await eventually(() => title(page), name);
    await saved(page);
  }
  const reminder = button(page, "Only here: save a file");
  const timesAsked = () => saved(page).then(() => page.evaluate(() => window.timesAsked));
  assert.equal(await timesAsked(), 0);
  await rename(page, "Roads 2.1");
  assert.deepEqual([await timesAsked(), await reminder.count()], [1, 0]);
  for (let edit = 0; edit < 4; edit++) await button(page, "Add an expert").click();
  await reminder.waitFor();
  assert.equal(await timesAsked(), 1);

  await reload(page);
  assert.deepEqual(await storedTitles(page), ["Roads 2.1", "Pasted cells.tsv"]);
  const [file] = await Promise.all([page.waitForEvent("download"), reminder.click()]);
  assert.equal(file.suggestedFilename(), "Roads 2.1.credence");
  await reminder.waitFor({ state: "detached" });
  await reload(page);
  assert.equal(await reminder.count(), 0);
});

test("a full store removes nothing, offers the file, and stores what waited once there is room", async (t) => {
  const { page } = await openChain(t);
  await page.evaluate(() => {
    const { put, delete: remove } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (key[0] === "header") throw new DOMException("", "QuotaExceededError");
      return put.call(this, value, key);
    };
    IDBObjectStore.prototype.delete = function (key) {
      IDBObjectStore.prototype.put = put;
      return remove.call(this, key);
    };
  });
  await openData(page, OTHER);
  await believe(page, "sun", "heat");
  assert.match(await alertText(page), /storage is full/);
  assert.match(String(await downloaded(page, () => button(page, "Save project").click())), /"from":"sun"/);
  assert.deepEqual(await storedKinds(page), ["entry", "header", "table"]);

  await button(page, "Make room…").click();
  await button(page, `Remove ${CHAIN.name}`).click();
  await saved(page);
  await page.getByRole("alert").waitFor({ state: "detached" });
  await reload(page);
  assert.deepEqual(await work(page), [OTHER.name, 1]);
});

test("without a store the page works, and warns once there is something to lose", async (t) => {
  const blockStore = () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Storage is blocked.", "SecurityError");
    };
  };
  const { page } = await openApp(t, { prepare: (context) => context.addInitScript(blockStore) });
  await settled(page);
  assert.equal(await page.getByRole("alert").count(), 0);
  await openData(page, CHAIN);
  assert.match(await alertText(page), /not being saved.*Storage is blocked/);
});

test("two tabs that edit one project each keep their own version", async (t) => {
  const { page: first, context } = await openChain(t);
  const second = await context.newPage();
  await second.goto(first.url());
  await settled(second);
  await believe(first, "rain", "mud");
  await saved(first);
  await believe(second, "mud", "delay");
  await saved(second);
  await believe(first, "rain", "delay");
  await saved(first);
  const versions = [await beliefsDrawn(first), await beliefsDrawn(second)];

  await reload(second);
  assert.deepEqual(await beliefsDrawn(second), versions[1]);
  assert.deepEqual(await storedTitles(second), [CHAIN.name, CHAIN.name]);
  await openStored(second, 0);
  await eventually(() => beliefsDrawn(second), versions[0]);
});

test("stored work that cannot be read is kept and offered", async (t) => {
  const { page } = await openChain(t);
  const [[, id]] = await inStore(page, (store) => store.getAllKeys());
  await inStore(page, `(store) => store.put("scrambled\\n", ["header", "${id}"])`);
  await reload(page);
  await openData(page, OTHER);
  await saved(page);
  assert.match(await alertText(page), /chain.csv cannot be read/);
  assert.equal(String(await downloaded(page, () => button(page, "Download it").click())), `scrambled\n${CHAIN.buffer}`);
  assert.deepEqual(await storedTitles(page), [OTHER.name, CHAIN.name]);
});
