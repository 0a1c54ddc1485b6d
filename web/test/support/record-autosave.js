// Records what the built page stores for its version's project. An argument names a later form of the store.
// See docs/release.md.
import { writeFile } from "node:fs/promises";
import { test } from "node:test";
import { VERSION } from "../../scripts/version.js";
import { openApp } from "./browser.js";
import { connect, settled } from "./page.js";
import { autosavePath, leave, projectPath, readDatabases } from "./released.js";

const [release] = VERSION.split("+");
const name = [release, ...process.argv.slice(2)].join("-");

test(`record the autosave of ${release}`, async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  await page.getByLabel("Open data").setInputFiles(projectPath(release));
  await page.getByText("Saved in this browser", { exact: true }).waitFor();
  await settled(page);

  // An edit that is stored only as the page closes goes to the journal.
  await page.evaluate(() => {
    window.setTimeout = () => 0;
  });
  await connect(page, "quarter", "load");
  await page.getByText("Saving…").waitFor();
  await settled(page);
  await leave(page);
  await writeFile(autosavePath(name), `${JSON.stringify(await readDatabases(page), null, 2)}\n`, { flag: "wx" });
});
