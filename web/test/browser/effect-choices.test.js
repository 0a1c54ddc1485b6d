import assert from "node:assert/strict";
import { test } from "node:test";
import { answered, asked, choose, figuresOf, sentence, showTab, start } from "../support/effects.js";
import { alertText, atRest, button, downloaded, eventually, node, settled, textFile } from "../support/page.js";

/** A table from rows, each with the number of times that it occurs. */
const tableOf = (header, rows) =>
  textFile("study.csv", `${header}\n${rows.map(([row, count]) => `${row}\n`.repeat(Math.round(count))).join("")}`);

/** Every combination of some bits, in proportion to its chance among `size` rows. */
function bitsOf(header, size, chances) {
  let rows = [[[], size]];
  for (const chance of chances) {
    rows = rows.flatMap(([bits, count]) => [
      [[...bits, 0], count * (1 - chance(...bits))],
      [[...bits, 1], count * chance(...bits)],
    ]);
  }
  // A bit with no name in the header is unmeasured.
  const names = header.split(",");
  const written = (bits) => bits.flatMap((bit, i) => (names[i] ? ["no", "yes"][bit] : []));
  return tableOf(
    names.filter(Boolean),
    rows.map(([bits, count]) => [written(bits), count]),
  );
}

const tiersOf = (...names) =>
  textFile("tiers.csv", `variable,tier\n${names.map((name, i) => `${name},${i + 1}\n`).join("")}`);

async function ask(page, cause, outcome) {
  for (const name of [cause, outcome]) await node(page, name).click();
  await answered(page);
  await choose(page, "State", "yes");
  await answered(page);
  await choose(page, "To", "yes");
  return answered(page);
}

async function assertHolds(page, row, truth) {
  const { estimate, low, high } = await figuresOf(page, row);
  assert.ok(low < truth && truth < high && Math.abs(estimate - truth) < 4, `${row}: ${estimate}, ${low} to ${high}`);
}

async function believe(page, ...lines) {
  const beliefs = textFile("beliefs.csv", ["from,to,forward,reverse,none,kind", ...lines].join("\n"));
  await page.getByLabel("Open data").setInputFiles(beliefs);
  await page.getByText(/^Read /).waitFor();
  await atRest(page);
  await showTab(page, "Effects");
}

const unfold = (page) => page.getByText("More choices").click();
const key = (page) => page.getByRole("list", { name: "Key" });
const lit = (page, title) => page.locator(`[data-edge][aria-label^="${title}"]`).waitFor({ state: "attached" });

/** The drug adds 10 points in mild cases and 50 in severe ones, who are 80% of its takers: 30 in all, from 40%, and 42 for takers. */
const WARD = bitsOf("severe,drug,cured", 2000, [
  () => 0.5,
  (severe) => (severe ? 0.8 : 0.2),
  (severe, drug) => (severe ? 0.2 + 0.5 * drug : 0.6 + 0.1 * drug),
]);

test("an effect is given at a chosen level, for everyone, the treated or a subgroup, and its choices are kept", async (t) => {
  const page = await start(t, WARD, tiersOf("severe", "drug", "cured"));
  assert.match(await ask(page, "drug", "cured"), /95% interval/);
  assert.equal(await page.getByRole("combobox", { name: "For whom" }).count(), 0);
  const cells = await page.getByRole("table", { name: "Chance of cured = yes" }).getByRole("cell").allInnerTexts();
  const [without, given, ratio] = cells.map(Number.parseFloat);
  assert.ok(Math.abs(without - 40) < 2 && Math.abs(given - 70) < 2 && Math.abs(ratio - 1.75) < 0.1, String(cells));
  await page.getByRole("heading", { name: "If a cause is hidden" }).waitFor();
  assert.equal(await page.getByText("No arrows lead").count(), 0);

  const wide = await figuresOf(page, "Effect");
  await unfold(page);
  await choose(page, "Interval", "80%");
  await sentence(page).getByText("80% interval").waitFor();
  const narrow = await figuresOf(page, "Effect");
  assert.ok(Math.abs((narrow.high - narrow.low) / (wide.high - wide.low) - 1.28 / 1.96) < 0.1);
  await page.getByRole("radio", { name: "All causes" }).check();
  await page.getByText("with its 80% interval").waitFor();
  await page.getByRole("radio", { name: "One effect" }).check();

  await choose(page, "For whom", "Those who had it");
  await assertHolds(page, "Effect", 42);
  await choose(page, "For whom", "By severe");
  await assertHolds(page, "Effect", 30);
  await assertHolds(page, "no", 10);
  await assertHolds(page, "yes", 50);
  const chart = page.locator("section", { has: page.getByRole("img", { name: "The effect by severe" }) });
  assert.match(String(await downloaded(page, () => button(chart, "SVG").click())), /The effect by severe/);
  await choose(page, "Only", "no");
  await assertHolds(page, "Effect", 10);

  await showTab(page, "Data");
  const columns = page.getByRole("list", { name: "Columns" });
  await columns.getByTitle("severe", { exact: true }).click();
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("grave");
  await page.keyboard.press("Enter");
  await columns.getByTitle("grave", { exact: true }).waitFor();
  await page.locator(".save-status", { hasText: /^Saved/ }).waitFor();
  await page.reload();
  await settled(page);
  await showTab(page, "Effects");
  assert.match(await answered(page), /80% interval/);
  assert.deepEqual(await asked(page), ["drug on cured = yes\nfrom no to yes\nwhere grave = no"]);

  await showTab(page, "Data");
  await columns.getByTitle("grave", { exact: true }).click();
  await page.getByLabel("Include in the network").click();
  await atRest(page);
  await showTab(page, "Effects");
  assert.match(await alertText(page), /grave/);
  assert.equal(await page.getByRole("combobox", { name: "For whom" }).locator(":checked").innerText(), "grave (gone)");
});

test("a mediator splits the effect into its direct and indirect parts", async (t) => {
  const chances = [() => 0.5, (course) => 0.2 + 0.6 * course, (course, skill) => 0.1 + 0.1 * course + 0.5 * skill];
  const page = await start(t, bitsOf("course,skill,hired", 2000, chances), tiersOf("course", "skill", "hired"));
  await ask(page, "course", "hired");
  await unfold(page);
  await choose(page, "Through a mediator", "skill");
  await assertHolds(page, "Direct", 10);
  await assertHolds(page, "Indirect", 30);
  assert.match(await page.locator(".effect-remark").first().innerText(), /direct.*skill|skill.*direct/is);
});

/** An unmeasured cause raises both taking the drug and the cure, to which the drug adds 20 points. */
const offered = (pull) =>
  bitsOf(",offer,drug,cured", 4000, [
    () => 0.5,
    () => 0.5,
    (hidden, offer) => 0.1 + 0.3 * hidden + pull * offer,
    (hidden, _, drug) => 0.1 + 0.6 * hidden + 0.2 * drug,
  ]);

test("a named instrument is used and lit, and a weak one gives no number", async (t) => {
  const page = await start(t, offered(0.5), tiersOf("offer", "drug", "cured"));
  await ask(page, "drug", "cured");
  assert.ok((await figuresOf(page, "Effect")).low > 30);
  await unfold(page);
  await choose(page, "Instrument", "offer");
  await lit(page, "Instrument: offer → drug");
  await key(page).getByText("Instrument").waitFor();
  await assertHolds(page, "Effect", 20);

  await page.getByLabel("Open data").setInputFiles(offered(0.005));
  await page.getByText("replaced the table").waitFor();
  await showTab(page, "Effects");
  assert.match(await answered(page), /offer/);
  await lit(page, "Instrument: offer → drug");
  assert.equal(await page.locator(".effect-chart, .outcomes").count(), 0);
});

test("a front door is found and lit", async (t) => {
  const table = bitsOf(",smoke,tar,ill", 4000, [
    () => 0.5,
    (hidden) => 0.2 + 0.6 * hidden,
    (_, smoke) => 0.2 + 0.6 * smoke,
    (hidden, _, tar) => 0.1 + 0.4 * hidden + 0.4 * tar,
  ]);
  const page = await start(t, table, tiersOf("smoke", "tar", "ill"));
  await believe(page, "smoke,tar,1,0,0,", "tar,ill,1,0,0,", "smoke,ill,0,0,1,", "smoke,ill,,,,confounded");
  await ask(page, "smoke", "ill");
  for (const arc of ["smoke → tar", "tar → ill"]) await lit(page, `Front door: ${arc}`);
  await key(page).getByText("Front door").waitFor();
  await assertHolds(page, "Effect", 24);
});

test("an effect with no path in the picture says why", async (t) => {
  const page = await start(t, bitsOf("a,b,c", 200, [() => 0.5, (a) => 0.2 + 0.6 * a, (a) => 0.48 + 0.04 * a]));
  const reason = page.getByText("No arrows lead");
  await ask(page, "a", "b");
  assert.match(await reason.innerText(), /from a to b.*open.*supposes that a comes first/);
  await choose(page, "Outcome", "c");
  await eventually(async () => /from a to c.*too weak/.test(await reason.innerText()), true);
});

test("a censored time is warned of above its number, above the ranking and in What if", async (t) => {
  const rows = Array.from({ length: 200 }, (_, i) => {
    const lasts = 10 + ((i * 37) % 101) * (i % 2 ? 9 : 6);
    return [[["no", "yes"][i % 2], Math.min(lasts, 500), Number(lasts < 500)], 1];
  });
  const page = await start(t, tableOf("drug,time,status", rows));
  await choose(page, "Cause", "drug");
  await choose(page, "Outcome", "time");
  const warning = page.getByRole("alert").filter({ hasText: /censor/ });
  const isAbove = async (other) => (await warning.boundingBox()).y < (await other.boundingBox()).y;
  assert.ok(await isAbove(sentence(page)));
  await page.getByRole("radio", { name: "All causes" }).check();
  assert.ok(await isAbove(page.getByRole("group", { name: "What changes time" })));

  await showTab(page, "What if");
  await page.getByRole("radio", { name: "Intervene (do)" }).check();
  await node(page, "drug").getByRole("button").first().click();
  await node(page, "time").press("Enter");
  assert.ok(await isAbove(page.getByRole("status").filter({ hasText: "Setting drug" })));
  assert.equal(await page.getByText(/censor/).count(), 1);
});
