import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { openApp, PAGE } from "../support/browser.js";
import { beliefsDrawn, CHAIN, downloaded, eventually, node, openData, settled } from "../support/page.js";
import {
  autosavePath,
  autosavesOf,
  FORMATS,
  leave,
  projectPath,
  RELEASES,
  writeDatabases,
} from "../support/released.js";
import { openStored, storedTitles } from "../support/stored.js";

assert.notEqual(RELEASES.length, 0);

function partsOf(file) {
  const end = file.indexOf("\n");
  return { project: JSON.parse(file.subarray(0, end)).project, table: file.subarray(end + 1) };
}

/** `value` without the fields that `model` lacks, which a later version is free to add. */
function trimmed(value, model) {
  if (!(value instanceof Object && model instanceof Object)) return value;
  if (Array.isArray(value)) return value.map((item, i) => trimmed(item, model[i]));
  return Object.fromEntries(Object.keys(model).map((key) => [key, trimmed(value[key], model[key])]));
}

/** The page shows the work, learns from it, and saves all of it again. */
async function assertWhole(page, { project, table }) {
  await eventually(() => page.locator(".project-title strong").innerText(), project.title);
  await settled(page);
  for (const { name } of project.positions) assert.ok(await node(page, name).isVisible(), name);
  const claims = (await beliefsDrawn(page)).map((title) => title.match(/\S+ → [^,]+/)[0]);
  assert.deepEqual(claims.sort(), project.knowledge.beliefs.map(({ from, to }) => `${from} → ${to}`).sort());
  assert.equal(await page.getByRole("alert").count(), 0);

  const saved = partsOf(await downloaded(page, () => page.keyboard.press("Control+s")));
  assert.deepEqual(trimmed(saved.project, project), project);
  assert.deepEqual(saved.table, table);
  const { tidy, condense } = saved.project.data.recipe;
  assert.deepEqual([tidy, condense], [false, false], "an old recipe is read as it was then");
  assert.equal(saved.project.level, 0.9, "effects keep the intervals that they had");
}

/** The newest header in a record of the browser's storage. */
function lastHeaderIn(databases) {
  const [noted] = Object.values(databases.at(-1).local ?? {});
  return noted
    ? JSON.parse(noted).change.header
    : databases[0].stores.autosave.findLast(({ value }) => value).value.header;
}

for (const release of RELEASES) {
  const original = partsOf(readFileSync(projectPath(release)));

  test(`a project file of ${release} opens whole`, async (t) => {
    const { page } = await openApp(t);
    await settled(page);
    await page.getByLabel("Open data").setInputFiles(projectPath(release));
    await assertWhole(page, original);
  });

  for (const name of autosavesOf(release)) {
    test(`the autosave of ${name} opens whole, with the edit made as the page closed, and stays listed`, async (t) => {
      const databases = JSON.parse(readFileSync(autosavePath(name), "utf8"));
      const { project } = JSON.parse(lastHeaderIn(databases));
      assert.equal(project.knowledge.beliefs.length, original.project.knowledge.beliefs.length + 1);
      project.data.file = original.project.data.file; // a file keeps no handle

      const { page } = await openApp(t);
      await leave(page);
      await writeDatabases(page, databases);
      await page.goto(PAGE);
      await assertWhole(page, { project, table: original.table });

      await openData(page, CHAIN);
      await page.reload();
      await settled(page);
      assert.deepEqual(await storedTitles(page), [CHAIN.name, project.title]);
      await openStored(page, project.title);
      await assertWhole(page, { project, table: original.table });
    });
  }
}

for (const path of FORMATS) {
  test(`${basename(path)} opens whole, and is the same after a reload`, async (t) => {
    const { project, table } = partsOf(readFileSync(path));
    if (project.positions.length === 0) delete project.positions; // the page lays it out
    const { page } = await openApp(t);
    const save = async () => {
      await eventually(() => page.locator(".project-title strong").innerText(), project.title);
      return partsOf(await downloaded(page, () => page.keyboard.press("Control+s")));
    };
    await settled(page);
    await page.getByLabel("Open data").setInputFiles(path);
    const opened = await save();
    assert.deepEqual([trimmed(opened.project, project), opened.table], [project, table]);
    await eventually(() => storedTitles(page), [project.title]);
    await page.reload();
    assert.deepEqual((await save()).project.data, opened.project.data);
  });
}
