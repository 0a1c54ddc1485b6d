import assert from "node:assert/strict";
import { test } from "node:test";
import { openApp } from "../support/browser.js";
import {
  alertText,
  beliefsDrawn,
  button,
  CHAIN,
  centre,
  connect,
  downloaded,
  drag,
  eventually,
  learnedArcs,
  node,
  openData,
  settled,
  showExact,
  textFile,
} from "../support/page.js";

async function openChain(t, options) {
  const { page } = await openApp(t, options);
  await settled(page);
  await openData(page, CHAIN);
  return page;
}

const probability = (page, claim) => page.getByRole("complementary").getByLabel(`Probability of ${claim}`);

test("a drawn belief changes the result, and undo takes it back", async (t) => {
  const page = await openChain(t);
  await button(page, "Learn").click();
  await settled(page);
  const before = await learnedArcs(page);
  const [from, to] = before.includes("rain → mud") ? ["mud", "rain"] : ["rain", "mud"];

  await connect(page, from, to);
  await eventually(() => beliefsDrawn(page), [`Belief: ${from} → ${to}, 80%`]);
  await button(page, "Learn").click();
  await eventually(async () => (await learnedArcs(page)).includes(`${from} → ${to}`), true);

  await page.keyboard.press("Control+z");
  await eventually(() => beliefsDrawn(page), []);
  await eventually(() => learnedArcs(page), before);
  await button(page, "Redo").click();
  await eventually(async () => (await learnedArcs(page)).includes(`${from} → ${to}`), true);
});

test("one drag in the triangle is one undo step, and the table mirrors it", async (t) => {
  const page = await openChain(t);
  await connect(page, "rain", "mud");
  await showExact(page);
  await page.getByRole("button", { name: "Table of beliefs" }).click();
  const inTable = page.getByRole("table").getByLabel("Probability of mud → rain");
  const box = await page.getByRole("slider", { name: "Strength and direction" }).boundingBox();

  await drag(page, { x: box.x + box.width / 2, y: box.y + 60 }, { x: box.x + box.width, y: box.y });
  await eventually(() => inTable.inputValue(), "0.98");
  await button(page, "Undo").click();
  await eventually(() => inTable.inputValue(), "0.1");

  await inTable.fill("55%");
  await inTable.press("Enter");
  await eventually(() => probability(page, "rain → mud").inputValue(), "0.4");
});

test("a cycle of likely arcs gets a note, and a cycle of required arcs is refused", async (t) => {
  const page = await openChain(t);
  for (const [from, to] of [
    ["rain", "mud"],
    ["mud", "delay"],
  ]) {
    await connect(page, from, to);
    await probability(page, `${from} → ${to}`).waitFor({ state: "attached" });
    await button(page, "Certain").click();
  }
  await connect(page, "delay", "rain");
  await page.getByText("at least one of them will give way").waitFor();
  const before = await beliefsDrawn(page);

  await button(page, "Certain").click();
  const message = await alertText(page);
  for (const part of ["cycle", "rain → mud", "mud → delay", "delay → rain"]) assert.ok(message.includes(part), message);
  assert.deepEqual(await beliefsDrawn(page), before);
});

test("nodes dragged into lanes take their tiers, which the result obeys", async (t) => {
  const page = await openChain(t);
  await button(page, "Add a tier").click();
  await button(page, "Add a tier").click();
  for (const [i, name] of ["delay", "mud", "rain"].entries()) {
    await settled(page);
    const start = await centre(node(page, name));
    const lane = await centre(page.locator(".viewport").getByText(`Tier ${i + 1}`));
    await drag(page, start, { x: start.x, y: lane.y + 15 });
    await page
      .getByRole("list", { name: "Variables" })
      .getByText(`Tier ${i + 1}`)
      .waitFor();
  }
  await eventually(() => learnedArcs(page), ["delay → mud", "mud → rain"]);
});

test("the keyboard alone draws and removes a belief", async (t) => {
  const page = await openChain(t);
  await node(page, "rain").focus();
  await page.keyboard.press("c");
  await node(page, "delay").focus();
  await page.keyboard.press("Enter");
  await eventually(() => beliefsDrawn(page), ["Belief: rain → delay, 80%"]);
  await page.locator('[data-edge^="belief"]').press("Delete");
  await eventually(() => beliefsDrawn(page), []);
});

test("a finger draws a belief", async (t) => {
  const page = await openChain(t, { hasTouch: true });
  const [from, to] = [await centre(node(page, "mud")), await centre(node(page, "delay"))];
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  await touch("touchMove", { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
  await touch("touchMove", to);
  await touch("touchEnd");
  await eventually(() => beliefsDrawn(page), ["Belief: mud → delay, 80%"]);
});

test("exported beliefs import unchanged", async (t) => {
  const page = await openChain(t);
  await connect(page, "mud", "delay");
  await button(page, "Either way").click();
  await eventually(() => beliefsDrawn(page), ["Belief: mud — delay, 90%"]);
  const saved = await downloaded(page, () => button(page, "Export beliefs").click());
  await button(page, "Remove this belief").click();
  await eventually(() => beliefsDrawn(page), []);
  await page.getByLabel("Import beliefs").setInputFiles(textFile("beliefs.csv", saved));
  await eventually(() => beliefsDrawn(page), ["Belief: mud — delay, 90%"]);
});

test("an unmeasured cause is drawn, undone, exported and imported, and nothing is learned again", async (t) => {
  const page = await openChain(t);
  const bows = () => page.locator('[data-edge^="confounded"]').evaluateAll((all) => all.map((edge) => edge.ariaLabel));
  const sharing = (from, to) => `${from} and ${to} may share an unmeasured cause`;
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.sent = [];
    Worker.prototype.postMessage = function (message, ...rest) {
      window.sent.push(message?.method);
      post.call(this, message, ...rest);
    };
  });
  await page.getByLabel("Import beliefs").setInputFiles(textFile("g.dagitty", "dag { U [latent] U -> {rain delay} }"));
  await button(page, "Add beliefs").click();
  await eventually(bows, [sharing("rain", "delay")]);
  const saved = await downloaded(page, () => button(page, "Export beliefs").click());

  await page.locator('[data-edge^="confounded"]').press("Enter");
  const box = page.getByLabel("They may share an unmeasured cause");
  for (const [act, isSaid] of [
    [() => box.click(), false],
    [() => page.getByRole("button", { name: /^Undo/ }).first().click(), true],
    [() => box.click(), false],
    [() => box.click(), true],
    [() => page.locator('[data-edge^="confounded"]').press("Delete"), false],
    [() => page.getByLabel("Import beliefs").setInputFiles(textFile("beliefs.csv", saved)), true],
  ]) {
    await act();
    await eventually(
      async () => [await bows(), await box.isChecked()],
      [isSaid ? [sharing("rain", "delay")] : [], isSaid],
    );
  }
  const sent = await page.evaluate(() => window.sent);
  assert.deepEqual(
    ["check", "parts", "learn"].map((method) => sent.includes(method)),
    [true, false, false],
  );
  assert.equal(await page.getByText("Result out of date").count(), 0);

  await button(page, "File").click();
  await page.getByRole("menuitem", { name: "Export network…" }).click();
  await page.getByRole("radio", { name: /DAGitty/ }).check();
  assert.match(String(await downloaded(page, () => button(page, "Export").click())), /"delay" <-> "rain"/);
});
