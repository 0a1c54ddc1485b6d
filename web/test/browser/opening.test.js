import assert from "node:assert/strict";
import { test } from "node:test";
import { killEngine, openApp, shared } from "../support/browser.js";
import {
  alertText,
  beliefsDrawn,
  button,
  CHAIN,
  downloaded,
  eventually,
  learnedArcs,
  openData,
  settled,
  textFile,
} from "../support/page.js";
import { sweep } from "../support/sweeps.js";

const work = async (page) => ({ beliefs: await beliefsDrawn(page), arcs: await learnedArcs(page) });

test("the page opens on Asia, learned, and a dropped table can be undone", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  const asia = await work(page);
  assert.ok(asia.arcs.includes("Smoking → Lung cancer"));
  assert.equal(asia.beliefs.length, 3);

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.csv"));
    return transfer;
  }, CHAIN.buffer.toString());
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await eventually(() => page.locator("[data-node]").count(), 3);
  await button(page, "Undo").click();
  await eventually(() => work(page), asia);
});

test("no button, toolbar or key covers a card in a narrow window", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  await page.setViewportSize({ width: 1024, height: 640 });
  const covered = () =>
    page.locator("[data-node]").evaluateAll((nodes) => {
      const overlays = [...document.querySelectorAll(".stage :is(button, label, .legend)")];
      const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      const isCovered = (node) => overlays.some((it) => meet(it.getBoundingClientRect(), node.getBoundingClientRect()));
      return nodes.filter(isCovered).map((node) => node.dataset.node);
    });
  await eventually(async () => (await page.locator(".canvas").boundingBox()).width < 700, true);
  await settled(page);
  assert.deepEqual(await covered(), []);
});

test("long names do not overlap while they wait for the first result", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  const watch = await page.evaluateHandle(() => ({
    firstBoxes: new Promise((resolve) => {
      new MutationObserver(() => {
        const cards = [...document.querySelectorAll('[data-node^="depth"] .node-shadow')];
        if (cards.length > 0) resolve(cards.map((card) => card.getBoundingClientRect().toJSON()));
      }).observe(document.body, { childList: true, subtree: true });
    }),
  }));
  const names = ["morning", "afternoon", "evening"].map((time) => `depth of the water below the weir in the ${time}`);
  await openData(page, textFile("weir.csv", CHAIN.buffer.toString().replace("rain,mud,delay", names.join())));

  const [first, second] = await watch.evaluate(({ firstBoxes }) => firstBoxes);
  assert.equal(first.top, second.top);
  assert.ok(first.right < second.left, `${first.right} reaches past ${second.left}`);
});

test("bad files are refused with their cause and place, and the work stays", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  const before = await work(page);
  const beliefs = (...rows) => textFile("b.csv", ["from,to,forward,reverse,none", ...rows].join("\n"));
  for (const [file, message] of [
    [textFile("empty.csv", ""), /empty\.csv.*empty/],
    [textFile("ragged.csv", "a,b\nx,y\nx,y,z\ny,x\n"), /ragged\.csv.*line 3.*3 cells/],
    [beliefs("Smokng,Bronchitis,0.8,0.1,0.1"), /line 2.*Smokng.*Smoking/],
    [beliefs("Smoking,Bronchitis,0.8,0.3,0.1"), /line 2.*sum to 1\.2/],
    [beliefs("Smoking,Bronchitis,1,0,0", "Bronchitis,Breathless,1,0,0", "Breathless,Smoking,1,0,0"), /Smoking.*cycle/],
  ]) {
    await page.getByLabel("Open data").setInputFiles(file);
    assert.match(await alertText(page), message);
    await button(page, "Dismiss").click();
    await eventually(() => work(page), before);
  }
});

test("a table too large to hold does not stop learning, and What if refuses it by name and size", async (t) => {
  const [table, beliefs] = [shared(t, "inputs/wide.csv"), shared(t, "inputs/wide.beliefs.csv")];
  if (!table) return;
  const { page } = await openApp(t, { clockRate: 1 }); // the clock paces the progress bar
  await settled(page);
  await page.getByLabel("Open data").setInputFiles([beliefs, table]);
  await page.locator(".project-title", { hasText: "wide.csv" }).waitFor();
  await page.locator(".canvas-top progress[value]").waitFor(); // the whole run is long, and would test no more
  await page.locator(".canvas-top").getByRole("button", { name: "Stop" }).click();
  await settled(page);
  await page.getByRole("tab", { name: "What if" }).click();
  assert.match(await alertText(page), /“out”.*2,000,000,000,000 cells/);
});

test("when the engine dies the page says so, and learns again with nothing lost", async (t) => {
  const { page, errors } = await openApp(t);
  await settled(page);
  const before = await work(page);
  await killEngine(page);
  await button(page, "Learn").click();
  await settled(page);
  await killEngine(page);
  await downloaded(page, () => button(page, "Export beliefs").click()); // starts one worker, the only one to die next
  await killEngine(page, { midCall: true });
  await button(page, "Learn").click();
  assert.match(await alertText(page), /restarted/);
  assert.deepEqual(await work(page), before);
  await openData(page, CHAIN);
  assert.equal((await learnedArcs(page)).length, 2);
  errors.splice(0, errors.length, ...errors.filter((error) => !error.includes("killed by a test")));
});

const SACHS = ["sachs-discrete.txt", 11];

for (const [file, variables] of sweep([SACHS], [SACHS, ["mushrooms.csv", 23]])) {
  test(`${file} is learned and drawn legibly`, async (t) => {
    const path = shared(t, `real/${file}`);
    if (!path) return;
    const { page } = await openApp(t);
    await settled(page);
    await openData(page, path);
    assert.ok((await learnedArcs(page)).length >= variables - 2);
    const view = await page.locator(".viewport").boundingBox();
    const boxes = await page
      .locator("[data-node] text")
      .evaluateAll((all) => all.map((text) => text.getBoundingClientRect().toJSON()));
    assert.equal(boxes.length, variables);
    for (const a of boxes) {
      assert.ok(a.height >= 11, `a name is ${a.height} px high`);
      assert.ok(a.left > view.x && a.right < view.x + view.width && a.top > view.y && a.bottom < view.y + view.height);
      assert.ok(
        boxes.every((b) => a === b || a.right < b.left || b.right < a.left || a.bottom < b.top || b.bottom < a.top),
      );
    }
  });
}
