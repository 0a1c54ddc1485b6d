import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { engineWorkers, openApp } from "../support/browser.js";
import {
  beliefsDrawn,
  beliefTitles,
  button,
  CHAIN,
  centre,
  connect,
  downloaded,
  eventually,
  learnedArcs,
  openData,
  settled,
  showExact,
  textFile,
} from "../support/page.js";

async function openAsia(t, options) {
  const { page } = await openApp(t, options);
  await settled(page);
  return page;
}

/** Four columns that each differ from a hidden one in their own few rows, and an outcome that leans on it. */
const NEAR_COPIES = textFile(
  "near.csv",
  `a,b,c,d,outcome\n${Array.from({ length: 400 }, (_, row) => {
    const hidden = row % 2;
    const copies = [0, 1, 2, 3].map((copy) => (row >> 1 === copy ? 1 - hidden : hidden));
    return [...copies, row >= 8 && row < 108 ? 1 - hidden : hidden];
  }).join("\n")}\n`,
);

/** Too many columns for exact sums, so that there are chains to share out. Each column leans on the one before. */
const WIDE = textFile(
  "wide.csv",
  Array.from({ length: 101 }, (_, row) => {
    const flips = createHash("sha256").update(String(row)).digest().subarray(0, 20);
    let state = row % 2;
    return Array.from(flips, (byte, column) => {
      if (byte < 50) state = 1 - state;
      return row === 0 ? `v${column}` : state;
    });
  }).join("\n"),
);

const list = (page, name) => page.getByRole("list", { name, exact: true });
const items = (page, name) => list(page, name).getByRole("listitem");
const bar = (page, name) => page.getByRole("img", { name }).getAttribute("aria-label");

async function fromMenu(page, name) {
  await button(page, "File").click();
  await page.getByRole("menuitem", { name }).click();
}

/** Opens Advanced and returns one of its controls. */
async function setting(page, label) {
  await page.getByText("Advanced", { exact: true }).click();
  return page.getByLabel(label);
}

test("a planted false belief is flagged, and its evidence is in view", async (t) => {
  const page = await openAsia(t);
  assert.ok(!(await list(page, "Verdicts").innerText()).includes("Contradicted"));
  await connect(page, "Bronchitis", "Breathless");
  await button(page, "Unlikely").click();
  await button(page, "Learn").click();
  await items(page, "Verdicts").first().getByText("Contradicted").waitFor();
  assert.match(await items(page, "Verdicts").first().innerText(), /no link between Bronchitis and Breathless/);
  assert.match(await page.locator("[data-flagged] text").last().textContent(), /✗/);
  assert.ok((await learnedArcs(page)).includes("Bronchitis → Breathless"));
  assert.match(await bar(page, "Data alone"), /No link (0|<1)%/);
  const { y, height } = await page.locator(".finding").boundingBox();
  assert.ok(y + height <= 720, `the evidence ends at ${y + height} px`);
  const report = String(await downloaded(page, () => fromMenu(page, /^Report/)));
  assert.match(report, /The data contradict 1 belief: no link between Bronchitis and Breathless\./);
});

for (const others of [[], ["Ana", "Bo"]]) {
  test(`Asia with ${others.length + 1} expert(s) relearns during a drag, and ends on the last position`, async (t) => {
    const page = await openAsia(t);
    for (const name of others) {
      const csv = `from,to,forward,reverse,none,expert\nBronchitis,Breathless,0.8,0.1,0.1,${name}\n`;
      await page.getByLabel("Import beliefs").setInputFiles(textFile("more.csv", csv));
      await items(page, "Verdicts").getByText(name).waitFor();
    }
    await list(page, "Verdicts").getByText("Visit to Asia").click();
    await showExact(page);
    const middle = await centre(page.getByRole("slider", { name: "Strength and direction" }));
    await page.mouse.move(middle.x, middle.y);
    await page.mouse.down();
    const seen = new Set();
    for (let step = 0; step < 600 && seen.size < 4; step++) {
      await page.mouse.move(middle.x + 40 * Math.sin(step / 7), middle.y - 10 + 35 * Math.cos(step / 5));
      seen.add(await bar(page, "Both together"));
    }
    assert.equal(seen.size, 4);
    await page.mouse.up();
    await settled(page);
    const last = await bar(page, "Both together");
    await button(page, "Learn").click();
    await settled(page);
    assert.equal(await bar(page, "Both together"), last);
  });
}

test("two experts disagree, and can be renamed, hidden and removed", async (t) => {
  const page = await openAsia(t);
  await openData(page, CHAIN);
  await connect(page, "rain", "mud");
  await button(page, "Add an expert").click();
  await connect(page, "mud", "rain");
  await button(page, "Rename Expert 2").click();
  await page.keyboard.type("Ana\n");
  const both = ["Belief (Ana): mud → rain, 80%", "Belief (You): rain → mud, 80%"];
  await eventually(() => beliefsDrawn(page), both);
  assert.ok((await beliefTitles(page)).every((title) => title.endsWith("Experts disagree")));
  await page.getByText("Where experts disagree (1)").waitFor();
  await eventually(() => list(page, "Experts").getByRole("meter").count(), 4);

  await button(page, "Hide beliefs: You").click();
  await eventually(() => beliefsDrawn(page), both.slice(0, 1));
  await button(page, "Show beliefs: You").click();
  await button(page, "Remove Ana").click();
  await eventually(() => beliefsDrawn(page), ["Belief: rain → mud, 80%"]);
  await button(page, "Undo").click();
  await eventually(() => beliefsDrawn(page), both);

  const csv = "from,to,forward,reverse,none,expert\nmud,delay,0.8,0.1,0.1,__proto__\n";
  await page.getByLabel("Import beliefs").setInputFiles(textFile("more.csv", csv));
  await page.getByRole("radio", { name: "__proto__" }).waitFor();
});

test("one click answers a question", async (t) => {
  const page = await openAsia(t);
  const question = items(page, "Questions").first();
  const [a, b] = await question.locator("dd").allTextContents();
  await button(question, "B causes A").click();
  await eventually(async () => (await beliefsDrawn(page)).includes(`Belief: ${b} → ${a}, 80%`), true);
  assert.notDeepEqual(await question.locator("dd").allTextContents(), [a, b]);
});

test("the threshold changes only the view, and the heat map selects pairs", async (t) => {
  const page = await openAsia(t);
  const usual = await learnedArcs(page);
  const beyondTheView = async () => {
    const report = await downloaded(page, () => fromMenu(page, /^Report/));
    await fromMenu(page, /^Export network/);
    const network = await downloaded(page, () => button(page.getByRole("dialog"), "Export").click());
    await page.getByRole("tab", { name: "What if" }).click();
    await page.getByRole("application", { name: "Probabilities" }).waitFor();
    const answering = await page.locator("[data-edge]").count();
    await page.getByRole("tab", { name: "Network" }).click();
    await page.getByRole("radio", { name: "Truth" }).check();
    const mistakes = await list(page, "Against the truth").innerText();
    await page.getByRole("radio", { name: "Compare" }).check();
    return { report: String(report).match(/Main findings.*/s)[0], network: String(network), answering, mistakes };
  };
  const before = await beyondTheView();
  await page.getByLabel("Threshold").press("Home");
  const many = await learnedArcs(page);
  assert.ok(many.length > usual.length && usual.every((arc) => many.includes(arc)));
  assert.equal(
    await page
      .getByRole("application")
      .getByRole("button", { name: /(Found|Toss-up): / })
      .count(),
    many.length,
  );
  await page.getByLabel("Threshold").press("End");
  assert.ok((await learnedArcs(page)).length < usual.length);
  assert.ok(await button(page, "Undo").isDisabled());
  assert.deepEqual(await beyondTheView(), before);

  await page.getByRole("radio", { name: "Heat map" }).check();
  const row = await centre(list(page, "Causes").getByText("Bronchitis"));
  const column = await centre(list(page, "Effects").getByText("Breathless"));
  await page.mouse.click(column.x, row.y);
  const selected = () => page.locator(".inspector .pair").first().locator("dd").allTextContents();
  await eventually(selected, ["Bronchitis", "Breathless"]);
  const [, forward] = (await bar(page, "Both together")).match(/A → B (\S+%)/);
  await page.locator(".heat-map").getByText(`Bronchitis → Breathless: ${forward}`).waitFor();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await eventually(selected, ["Bronchitis", "Abnormal X-ray"]);
});

test("a link shared among near copies stays in the network, its export and the report", async (t) => {
  const page = await openAsia(t);
  await openData(page, NEAR_COPIES);
  const standIn = items(page, "Learned arcs").filter({ hasText: "outcome" });
  assert.match(await standIn.innerText(), /shared · [1-4]\d%/);
  assert.equal(await page.locator('[data-edge^="learned"]').count(), await items(page, "Learned arcs").count());
  const arc = (await learnedArcs(page)).find((listed) => listed.includes("outcome"));
  await standIn.click();
  await page
    .locator(".finding")
    .getByText(/one of the near copies .* is sure/)
    .waitFor();

  const report = (await downloaded(page, () => fromMenu(page, /^Report/))).toString();
  const listed = await standIn.locator("button > span").innerText();
  assert.match(report, new RegExp(`<td>${listed}</td>.*?one of the near copies`));
  await fromMenu(page, /^Export network/);
  await page.getByRole("radio", { name: /DAGitty/ }).check();
  const exported = await downloaded(page, () =>
    page
      .getByRole("dialog")
      .getByRole("button", { name: /^(Save|Export)/ })
      .click(),
  );
  assert.ok(exported.toString().replaceAll('"', "").includes(arc.replace("→", "->")));
});

test("a direction is given its own probability, and an open link none", async (t) => {
  const page = await openAsia(t);
  await openData(page, CHAIN);
  await items(page, "Learned arcs").filter({ hasText: "rain" }).click();
  assert.match(await page.locator(".finding > .hint").innerText(), /^The link is >99% sure\. [^→]*$/);
  const titles = await page.locator('[data-edge^="learned"]').evaluateAll((all) => all.map((it) => it.ariaLabel));
  assert.deepEqual(
    titles.map((title) => /^Found: \w+ — \w+, direction open/.test(title)),
    [true, true],
  );

  await connect(page, "rain", "mud");
  await page
    .locator(".finding")
    .getByText(/^rain → mud is \d\d% sure/)
    .waitFor();
  const [, forward] = (await bar(page, "Both together")).match(/A → B (\d\d%)/);
  const sentence = `rain → mud is ${forward} sure; a link either way is >99%.`;
  await page.locator(".finding").getByText(sentence).waitFor();
  const report = String(await downloaded(page, () => fromMenu(page, /^Report/))).replaceAll("&gt;", ">");
  assert.ok(report.includes(`link). ${sentence}`));
  assert.ok(report.includes(`>>99%</td><td class="numeric">${forward}</td>`));
});

test("a one-way prohibition is shown and judged as just that", async (t) => {
  const page = await openAsia(t);
  await openData(page, CHAIN);
  const csv = "from,to,forward,reverse,none\nmud,rain,0,0.5,0.5\n";
  await page.getByLabel("Import beliefs").setInputFiles(textFile("rule.csv", csv));
  const verdict = await items(page, "Verdicts").innerText();
  assert.match(verdict, /^mud does not directly cause rain/);
  assert.doesNotMatch(verdict, /Contradicted/);
  assert.ok((await learnedArcs(page)).includes("rain → mud"));
});

test("Advanced offers only what the search can use", async (t) => {
  const page = await openAsia(t);
  const search = await setting(page, /^Search/);
  const prior = page.getByRole("combobox", { name: "Belief term" });
  await prior.selectOption("linear");
  await prior.selectOption("trust");
  await search.selectOption("hc");
  await button(page, "Learn").click(); // on a slow machine, an edit does not learn by itself
  await page.getByLabel("Threshold").waitFor({ state: "detached" });
  assert.equal(await prior.inputValue(), "entropy");
  assert.equal(await prior.locator('[value="trust"]').count(), 0);
  assert.equal(await page.getByLabel("Length of run").count(), 0);

  const score = page.getByRole("combobox", { name: "Data score" });
  const classes = search.locator('optgroup[label="To find an equivalence class"] option');
  assert.deepEqual(await classes.evaluateAll((all) => all.map(({ value }) => value)), ["pc", "ges"]);
  await search.selectOption("ges");
  await page.keyboard.press("Control+Enter");
  await page.getByText("GES obeys tiers and certainties").waitFor();
  assert.deepEqual([await score.count(), await prior.count()], [1, 0]);
  await search.selectOption("pc");
  await page.keyboard.press("Control+Enter");
  await page.getByText("PC obeys tiers and certainties").waitFor();
  await page.getByText("A smaller α keeps fewer links").waitFor();
  assert.deepEqual([await score.count(), await prior.count()], [0, 0]);
  assert.equal(await page.getByLabel("Level of the tests").inputValue(), "0.05");
});

test("one worker gives the same result as several", async (t) => {
  const outcomes = [];
  for (const cores of [1, 4]) {
    const page = await openAsia(t, { cores });
    await openData(page, WIDE);
    await page.getByLabel("Threshold").press("Home");
    outcomes.push({ workers: (await engineWorkers(page)).length, text: await page.locator(".inspector").innerText() });
    await page.close();
  }
  assert.ok(outcomes[0].workers < outcomes[1].workers);
  assert.equal(outcomes[0].text, outcomes[1].text);
});

test("a belief that bins may have hidden leads to them, and Truth gives way to a table without one", async (t) => {
  const page = await openAsia(t);
  await page.getByRole("radio", { name: "Truth" }).check();
  const rows = Array.from({ length: 1200 }, (_, i) => `${i % 2},${i > 1 ? i % 2 : 1 - i},${(i >> 1) % 60}`);
  await openData(page, textFile("ages.csv", `rain,mud,age\n${rows.join("\n")}\n`));
  assert.ok(await page.getByRole("radio", { name: "Compare" }).isChecked());
  await connect(page, "age", "mud");
  await page
    .locator(".finding")
    .getByText(/Slight at most.*its strength is at most 0\.\d\d/)
    .waitFor();
  await page.getByText("Data show a slight link at most").waitFor();
  assert.match(await items(page, "Verdicts").innerText(), /≈ Slight at most/);
  const report = String(await downloaded(page, () => fromMenu(page, /^Report/)));
  assert.match(report, /1 believed link to be slight at most: age → mud\./);
  await page.locator(".arc-shares").waitFor();
  const blamed = page.getByText("an effect within one cannot show");
  assert.equal(await blamed.count(), 0, "the default score does not read the bins");
  await page.getByText("Advanced", { exact: true }).click();
  await page.getByRole("combobox", { name: "Data score" }).selectOption("adaptive");
  await page.keyboard.press("Control+Enter");
  await blamed.waitFor();
  await button(page, "See the bins").click();
  const column = page.getByRole("complementary", { name: "Column" });
  assert.equal(await column.getByRole("textbox").first().inputValue(), "age");
});
