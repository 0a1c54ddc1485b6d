import assert from "node:assert/strict";
import { appendFile, readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { OUT, ROOT } from "../../scripts/paths.js";
import { writeSite } from "../../scripts/site.js";
import { openApp } from "../support/browser.js";
import { scratchFolder, serveSite } from "../support/hosts.js";
import { beliefsDrawn, button, CHAIN, connect, eventually, openData, settled } from "../support/page.js";

const DIST = join(OUT, "dist/credence.html");
const BELIEF = ["Belief: rain → mud, 80%"];
const { version, dependencies } = JSON.parse(await readFile(join(ROOT, "web/package.json"), "utf8"));

const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Writes a build that is told from others by its title. */
const publish = async (folder, title) =>
  writeSite((await readFile(DIST, "utf8")).replace("<title>Credence", `<title>${title}`), folder);

/** Opens the site, and waits until the browser has stored it. */
async function install(t, url) {
  const app = await openApp(t, { url });
  await settled(app.page);
  const state = () => app.page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.active?.state);
  await eventually(state, "activated");
  return app;
}

async function doSomeWork(page) {
  await openData(page, CHAIN);
  await connect(page, "rain", "mud");
  await eventually(() => beliefsDrawn(page), BELIEF);
}

/** Looks for a new build, as the browser does on each visit, and gives the state that its worker reaches. */
const fetchUpdate = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });

async function openAbout(page) {
  await button(page, "File").click();
  await page.getByRole("menuitem", { name: "About Credence" }).click();
  return page.getByRole("dialog", { name: "About Credence" });
}

test("after one visit the site reloads with its work and no server", async (t) => {
  const { url, stop } = await serveSite(t);
  const { page } = await install(t, url);
  assert.doesNotMatch(await (await openAbout(page)).innerText(), /new version/);
  await page.keyboard.press("Escape");
  await doSomeWork(page);
  stop();
  await assert.rejects(fetch(url));
  for (const address of [url, `${url}index.html?from=class`]) {
    await page.goto(address);
    await settled(page);
    assert.deepEqual(await beliefsDrawn(page), BELIEF);
  }
});

test("the manifest starts the site at its sub-path, and its icons are what it says", async (t) => {
  const { url } = await serveSite(t);
  const { page, context } = await install(t, url);
  const { errors, manifest } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.startUrl, manifest.scope], [[], url, url]);
  const sizeOf = async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return `${image.width}x${image.height}`;
  };
  const sizes = await Promise.all(manifest.icons.map((icon) => page.evaluate(sizeOf, icon.url)));
  assert.deepEqual(sizes, ["192x192", "512x512"]);
});

test("an update waits for open work, which the new version then brings back", async (t) => {
  const folder = await scratchFolder(t);
  await publish(folder, "Old");
  const { url } = await serveSite(t, folder);
  const { page, context, requests } = await install(t, url);
  await page.reload();
  await settled(page);
  await doSomeWork(page);
  await page.evaluate(() => caches.open("another site"));
  const [oldCache] = await cacheNames(page);

  await publish(folder, "New");
  assert.equal(await fetchUpdate(page), "installed");
  await (await openAbout(page)).getByText("A new version of Credence is ready").waitFor();
  await page.keyboard.press("Escape");
  await button(page, "Undo").click(); // a reload would have lost the history
  await eventually(() => beliefsDrawn(page), []);
  await button(page, "Redo").click();
  await eventually(() => beliefsDrawn(page), BELIEF);

  await page.reload();
  await page.getByRole("status").getByText("A new version of Credence is ready").waitFor();
  assert.equal(await page.title(), "Old");

  const outside = await context.newPage();
  const parent = new URL("..", url).href;
  await outside.route(parent, (route) => route.fulfill({ body: "" }));
  await page.close();
  await outside.goto(parent);
  assert.deepEqual(requests.splice(0), [parent]);
  await eventually(async () => (await cacheNames(outside)).includes(oldCache), false);
  assert.ok((await cacheNames(outside)).includes("another site"));
  await outside.goto(url);
  await settled(outside);
  assert.equal(await outside.title(), "New");
  assert.deepEqual(await beliefsDrawn(outside), BELIEF);
});

test("a damaged upload does not replace the stored version", async (t) => {
  const folder = await scratchFolder(t);
  await publish(folder, "Old");
  const { page, errors } = await install(t, (await serveSite(t, folder)).url);
  await publish(folder, "New");
  await appendFile(join(folder, "index.html"), "damage");
  assert.equal(await fetchUpdate(page), "redundant");
  await page.reload();
  assert.equal(await page.title(), "Old");
  for (const error of errors.splice(0)) assert.match(error, /integrity|addAll/i);
});

for (const [name, address] of [
  ["the one-file page", () => pathToFileURL(DIST).href],
  ["the hosted site", async (t) => (await serveSite(t)).url],
]) {
  test(`${name} shows its version and the licences of what it links`, async (t) => {
    const { page } = await openApp(t, { url: await address(t) });
    const about = await openAbout(page);
    assert.ok((await about.innerText()).includes(`Version ${version}`));

    const listed = (await about.locator("summary").allInnerTexts()).map((line) => line.split(" ")[0]);
    const linked = ["Credence", "Go", "gonum.org/v1/gonum", "d3-scale", ...Object.keys(dependencies)];
    for (const component of linked) assert.ok(listed.includes(component), component);
    for (const unlinked of ["esbuild", "github.com/spf13/pflag"]) assert.ok(!listed.includes(unlinked), unlinked);

    const go = about.getByRole("listitem").filter({ hasText: /^Go \d/ });
    await go.locator("summary").click();
    assert.match(await go.innerText(), /The Go Authors.*Redistribution and use/s);
  });
}
