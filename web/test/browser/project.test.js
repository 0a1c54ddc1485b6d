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
import { choose, saved, title } from "../support/stored.js";

const FIXTURE = join(ROOT, "engine/api/testdata/version1.credence");

const work = async (page) => ({
  title: await title(page),
  beliefs: await beliefsDrawn(page),
  arcs: await learnedArcs(page),
});
const beliefCount = async (page) => (await beliefsDrawn(page)).length;
const projectFile = (page) => downloaded(page, () => page.keyboard.press("Control+s"));

async function believe(page, from, to) {
  const before = await beliefCount(page);
  await connect(page, from, to);
  await eventually(() => beliefCount(page), before + 1);
}

/** The page, with a small table open and stored. */
async function openChain(t) {
  const app = await openApp(t);
  await settled(app.page);
  await openData(app.page, CHAIN);
  await saved(app.page);
  return app;
}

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
  assert.equal(await (await chooser).element().getAttribute("accept"), null); // an iPad greys out endings it does not know
  await (await chooser).setFiles(FIXTURE);
  await eventually(() => learnedArcs(page), ["mud → delay", "rain → mud"]);
  const before = await work(page);
  assert.equal(before.title, "Road delays");
  const text = readFileSync(FIXTURE, "utf8");
  const [old, upgraded] = [text, String(await projectFile(page))].map((file) => file.split("\n"));
  const { project } = JSON.parse(old[0]);
  Object.assign(project.data.recipe, { tidy: false, condense: false, olderGuesses: true });
  project.level = 0.9;
  assert.deepEqual([JSON.parse(upgraded[0]).project, ...upgraded.slice(1)], [project, ...old.slice(1)]);

  for (const [content, message] of [
    [text.slice(0, -9), /cut short/],
    [text.replace("0.8", "0.7"), /damaged/],
    [text.replace('"version":1', '"version":5'), /newer Credence/],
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

test("Ctrl+S saves the name that is being typed, however slow the engine", async (t) => {
  const { page } = await openChain(t);
  await page.getByRole("tab", { name: "Data" }).click();
  const name = page.getByRole("textbox", { name: "Name", exact: true });
  await name.fill("drizzle");
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      setTimeout(() => post.call(this, message), message.method === "inspect" ? 300 : 0);
    };
  });
  assert.match(String(await projectFile(page)), /"name":"drizzle"/);
});

test("an experiment's design survives opening a table", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  await page.getByRole("tab", { name: "Lab" }).click();
  await page.getByRole("navigation", { name: "Lab" }).getByRole("button", { name: "Design your own" }).click();
  await page.getByLabel("Sample sizes").fill("21, 83");
  await page.keyboard.press("Enter");
  await openData(page, CHAIN);
  await page.getByRole("tab", { name: "Lab" }).click();
  assert.equal(await page.getByLabel("Sample sizes").inputValue(), "21, 83");
});

test("a network learned from a sample never passes for the opened one, also after a reload", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  await page.getByLabel("Open data").setInputFiles(join(ROOT, "engine/release/testdata/ferry.bif"));
  await page.getByRole("radio", { name: "Draw a sample" }).check();
  await button(page, "Learn from it").click();
  await saved(page);
  await page.reload();
  await settled(page);
  const download = async (act) => (await Promise.all([page.waitForEvent("download"), act()]))[0];
  const exported = async () => (await download(() => button(page, "Export").click())).suggestedFilename();

  await choose(page, "Export network…");
  assert.ok(await page.getByRole("radio", { name: "As learned" }).isChecked());
  assert.equal(await exported(), "ferry-learned.bif");
  await choose(page, "Export network…");
  await page.getByText("As opened").click();
  assert.equal(await exported(), "ferry.bif");
  const report = await download(() => choose(page, "Report"));
  assert.equal(report.suggestedFilename(), "ferry-learned-report.html");
  assert.match(readFileSync(await report.path(), "utf8"), /<h1>Learned from a sample of ferry.bif</);
});
