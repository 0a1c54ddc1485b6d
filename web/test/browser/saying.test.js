import assert from "node:assert/strict";
import { test } from "node:test";
import { openApp } from "../support/browser.js";
import {
  alertText,
  button,
  CHAIN,
  connect,
  downloaded,
  eventually,
  learnedArcs,
  node,
  openData,
  settled,
  showExact,
  textFile,
} from "../support/page.js";

async function openChain(t) {
  const { page } = await openApp(t);
  await settled(page);
  await openData(page, CHAIN);
  return page;
}

const inspector = (page) => page.getByRole("complementary", { name: "Inspector" });
const list = (page, name) => page.getByRole("list", { name, exact: true });
const items = (page, name) => list(page, name).getByRole("listitem");
const chosen = (page, word) =>
  inspector(page).getByRole("button", { name: word, exact: true, pressed: true }).waitFor();
const importing = (page, csv) => page.getByLabel("Import beliefs").setInputFiles(textFile("beliefs.csv", csv));

/** The beliefs as a saved project holds them. */
async function savedBeliefs(page) {
  const file = String(await downloaded(page, () => page.keyboard.press("Control+s")));
  return JSON.parse(file.split("\n")[0]).project.knowledge.beliefs;
}

async function report(page) {
  await button(page, "File").click();
  return String(await downloaded(page, () => page.getByRole("menuitem", { name: /^Report/ }).click()));
}

test("a path, a sign and a note are judged, reported, and kept through every edit", async (t) => {
  const page = await openChain(t);
  await connect(page, "mud", "delay");
  await page.getByLabel("Affects, directly or not").click();
  await page.getByRole("img", { name: /^Data alone: A affects B \d+%, B affects A \d+%, Neither/ }).waitFor();
  await page.getByRole("radio", { name: "Lowers" }).click();
  await page.getByText("As mud goes from “0” to “1”, delay tends to “0”.").waitFor();
  await page
    .locator(".finding")
    .getByText(/^Sign:.*Contradicted/)
    .waitFor();
  await settled(page);

  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.sent = [];
    Worker.prototype.postMessage = function (message, ...rest) {
      window.sent.push(message?.method);
      post.call(this, message, ...rest);
    };
  });
  const note = "Road log <b>1998</b>";
  await page.getByLabel("Note or source").fill(note);
  await page.keyboard.press("Enter");
  const html = await report(page);
  for (const text of ["mud affects delay, directly or not: likely (80%)", "mud lowers delay", "Road log &lt;b"]) {
    assert.ok(html.includes(text), text);
  }
  const sent = await page.evaluate(() => window.sent);
  assert.deepEqual(
    ["check", "parts", "learn"].map((method) => sent.includes(method)),
    [true, false, false],
  );

  const details = { from: "mud", to: "delay", kind: "path", sign: "lowers", note };
  await button(page, "Very likely").click();
  await showExact(page);
  const forward = inspector(page).getByLabel("Probability of mud affecting delay");
  await eventually(() => forward.inputValue(), "0.95");
  await forward.press("Control+a");
  for (const key of [..."0.6", "Tab", ..."0.3", "Tab", ..."0.1", "Enter"]) await page.keyboard.press(key);
  assert.deepEqual(await savedBeliefs(page), [{ ...details, forward: 0.6, reverse: 0.3, none: 0.1 }]);

  await connect(page, "delay", "mud");
  await page.getByText("As delay goes from “0” to “1”, mud tends to “0”.").waitFor();
  await page.getByRole("button", { name: "Table of beliefs" }).click();
  await page.getByRole("table").getByLabel("Probability of no path").fill("0.55");
  await page.keyboard.press("Enter");
  assert.deepEqual(await savedBeliefs(page), [
    { ...details, from: "delay", to: "mud", forward: 0.4, reverse: 0.05, none: 0.55 },
  ]);
  await page.getByRole("table").getByText(note).waitFor();

  await page.getByRole("table").getByText("if there is a link, delay lowers mud").waitFor();
  await button(page, "Never").click();
  await page.getByText("The sign has no part").waitFor();
  for (const text of [await report(page), await page.locator("main").innerHTML()]) {
    assert.doesNotMatch(text, /delay lowers mud|Sign:|Said to lower/);
  }
});

test("what holds for a whole variable takes one step, and one line of a list", async (t) => {
  const page = await openChain(t);
  await node(page, "mud").click();
  assert.equal(await items(page, "Its links").count(), 2);
  await page.getByLabel("Probably causes").press("d");
  assert.deepEqual(await savedBeliefs(page), []);

  await node(page, "delay").click();
  await page.getByLabel("Nothing causes this").click();
  await eventually(async () => (await learnedArcs(page)).includes("delay → mud"), true);
  await items(page, "Verdicts").getByText("Nothing causes delay").waitFor();
  assert.equal(await items(page, "Verdicts").count(), 1);
  assert.match(await report(page), /and 1 belief stated by experts.*<td>The&nbsp;author<\/td><td class="numeric">1</s);
  await connect(page, "mud", "delay");
  assert.match(await alertText(page), /untick “Nothing causes this”/);
  await page.keyboard.press("Escape");
  await connect(page, "delay", "mud");
  await chosen(page, "Likely");
  await eventually(() => items(page, "Verdicts").count(), 2);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  assert.deepEqual(await savedBeliefs(page), []);

  await button(page, "Add a tier").click();
  await list(page, "Variables").getByText("delay").click();
  await inspector(page).getByLabel("Tier").selectOption("Tier 2");
  const idle = page.getByText("These tiers constrain nothing");
  await list(page, "Variables").getByText("Tier 2").waitFor();
  assert.ok(await idle.isVisible());
  await button(page, "All the rest go in tier 1").click();
  await eventually(() => list(page, "Variables").getByText("Tier 1").count(), 2);
  assert.ok(await idle.isHidden());
  await settled(page);
  await button(page, "Undo").click();
  await idle.waitFor();
});

test("rules stay and are shown, the speaker stays, and names can be hidden", async (t) => {
  const page = await openChain(t);
  await node(page, "rain").focus();
  await page.keyboard.press("c");
  await node(page, "mud").press("Enter");
  await chosen(page, "Likely");
  await page.keyboard.press("1");
  await chosen(page, "Certain");
  await connect(page, "mud", "rain");
  await page.getByText("The rule about mud and rain stays as it is.").waitFor();
  assert.equal((await savedBeliefs(page))[0].forward, 1);

  await importing(page, "from,to,forward,reverse,none,expert\nrain,delay,0,0,1,Anabel\n");
  await list(page, "Verdicts").getByText("no link between rain and delay").click();
  await page.getByRole("heading", { name: "Anabel’s belief" }).waitFor();
  assert.ok(await page.getByRole("radio", { name: "You" }).isChecked());
  await button(page, "Give your own").click();
  await page.getByText(/Anabel set a rule.* no link between rain and delay/).waitFor();
  await page.getByRole("button", { name: "Table of beliefs" }).click();
  assert.doesNotMatch(await page.getByRole("table").innerText(), /rain → delay/);

  await page.getByRole("meter").first().waitFor();
  await page.keyboard.press("Escape");
  await page.getByLabel("Hide names and trust").check();
  await eventually(() => page.getByRole("meter").count(), 0);
  await list(page, "Verdicts").getByText("Expert B").click();
  await page.getByRole("heading", { name: "Expert B’s belief" }).waitFor();
  assert.doesNotMatch(await page.locator("body").innerHTML(), /Anabel/);
});

test("the first screen shows the result and the next question, which keeps the focus", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  for (const part of [items(page, "Learned arcs").last(), list(page, "Questions")]) {
    const { y, height } = await part.boundingBox();
    assert.ok(y + height <= 720, `it ends at ${y + height} px`);
  }
  const asked = () => list(page, "Questions").locator("dd").allTextContents();
  for (const name of ["Skip", "Neither"]) {
    const before = String(await asked());
    await button(page, name).press("Enter");
    await eventually(async () => String(await asked()) === before, false);
    assert.equal(await page.evaluate(() => document.activeElement.textContent), name);
  }
});
