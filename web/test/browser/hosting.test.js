import assert from "node:assert/strict";
import { copyFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { OUT, ROOT } from "../../scripts/paths.js";
import { engineWorkers, openApp } from "../support/browser.js";
import { scratchFolder, serve, serveSite } from "../support/hosts.js";

const DIST = join(OUT, "dist/credence.html");

const learned = (page) =>
  page.getByRole("list", { name: "Learned arcs" }).getByRole("listitem").first().waitFor({ state: "attached" });

/** The URL of a copy of the file in an otherwise empty folder. */
async function alone(t, file) {
  const copy = join(await scratchFolder(t), basename(file));
  await copyFile(file, copy);
  return pathToFileURL(copy).href;
}

test("the one-file page works alone", async (t) => {
  const { page } = await openApp(t, { url: await alone(t, DIST) });
  await learned(page);
  assert.equal(await page.getByText("not built yet").isVisible(), false);
});

test("the page works from a server under a sub-path", async (t) => {
  const { url } = await serve(t, { base: "/courses/networks/" });
  const { page } = await openApp(t, { url });
  await learned(page);
  assert.equal(await page.getByText("not built yet").isVisible(), false);
});

test("the server gives out the page's files only", async (t) => {
  const { url } = await serve(t);
  assert.equal((await fetch(`${url}build/app.js`)).status, 200);
  assert.equal((await fetch(`${url}build/engine.wasm`)).status, 404);
  assert.equal((await fetch(`${url}go.mod`)).status, 404);
});

for (const [name, address] of [
  ["index.html", () => pathToFileURL(join(OUT, "index.html")).href],
  ["the one-file page", () => pathToFileURL(DIST).href],
  ["the hosted site", async (t) => (await serveSite(t)).url],
]) {
  test(`the policy of ${name} blocks requests from the page and from its workers`, async (t) => {
    const { server, url } = await serve(t);
    const heard = [];
    server.on("request", (request) => heard.push(request.url));
    const { page, context, requests, errors } = await openApp(t, { url: await address(t) });
    await learned(page);
    await context.setOffline(false); // so that only the policy stands in the way

    const [worker] = await engineWorkers(page);
    const attempt = (url) =>
      fetch(url, { mode: "no-cors" }).then(
        () => "sent",
        () => "blocked",
      );
    assert.equal(await page.evaluate(attempt, url), "blocked");
    assert.equal(await worker.evaluate(attempt, url), "blocked");
    assert.deepEqual(heard, []);

    const blank = await context.newPage();
    await blank.goto(`${url}absent`);
    assert.ok(heard.includes("/absent"), "the server is within the browser's reach");
    await context.close();
    assert.ok(errors.splice(0).some((error) => error.includes("Content Security Policy")));
    requests.length = 0;
  });
}

test("before a build, index.html says what to run", async (t) => {
  const { page, errors } = await openApp(t, { url: await alone(t, join(ROOT, "index.html")) });
  assert.ok(await page.getByText("Run make in this folder").isVisible());
  for (const error of errors.splice(0)) assert.match(error, /ERR_FILE_NOT_FOUND/);
});
