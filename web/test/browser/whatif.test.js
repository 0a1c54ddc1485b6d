import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/paths.js";
import { openApp } from "../support/browser.js";
import {
  alertText,
  button,
  CHAIN,
  downloaded,
  eventually,
  node,
  openData,
  settled,
  textFile,
} from "../support/page.js";

const bar = (page, setting) => page.locator(`.state-bar[aria-label^="${setting}:"]`);
const shown = async (page, setting) => Number.parseInt(await bar(page, setting).locator(".value").textContent(), 10);
const whatIsSet = (page) => page.getByRole("list", { name: "What is set" }).locator("li > span").allInnerTexts();
const showTab = (page, name) => page.getByRole("tab", { name }).click();
const select = (page, name) => node(page, name).locator(".node-title").click();

/** Clicks a state, and waits for the answer. */
async function press(page, setting) {
  const before = await bar(page, setting).getAttribute("aria-pressed");
  await bar(page, setting).click();
  await eventually(() => bar(page, setting).getAttribute("aria-pressed"), String(before === "false"));
}

async function openWhatIf(t) {
  const { page } = await openApp(t);
  await settled(page);
  await showTab(page, "What if");
  await bar(page, "Smoking = yes").waitFor();
  return page;
}

test("seeing an effect is news of its cause, and forcing it is not", async (t) => {
  const page = await openWhatIf(t);
  const baseline = await shown(page, "Smoking = yes");
  await press(page, "Lung cancer = yes");
  assert.equal(await shown(page, "Lung cancer = yes"), 100);
  assert.ok((await shown(page, "Smoking = yes")) > baseline + 20);
  assert.match(await bar(page, "Smoking = yes").locator(".change").textContent(), /^\+\d\d$/);

  await page.keyboard.press("Enter");
  await eventually(() => shown(page, "Smoking = yes"), baseline);
  assert.deepEqual(await whatIsSet(page), []);

  await page.getByLabel("Intervene (do)").check();
  await press(page, "Lung cancer = yes");
  assert.equal(await shown(page, "Smoking = yes"), baseline);
  assert.ok((await shown(page, "Abnormal X-ray = yes")) > 90);
  await button(page, "Smoking → Lung cancer, cut").waitFor({ state: "attached" });
  assert.match(String(await downloaded(page, () => button(page, "SVG").click())), />100%<\/text>/);

  await button(page, "Clear").click();
  await eventually(async () => (await shown(page, "Abnormal X-ray = yes")) < 20, true);
});

test("a selected variable shows its table, its blanket and what is separated from it", async (t) => {
  const page = await openWhatIf(t);
  const marked = (mark) =>
    page.locator(`[data-node][aria-label$="${mark}"]`).evaluateAll((all) => all.map((it) => it.dataset.node).sort());
  await select(page, "Smoking");
  await eventually(() => marked("blanket"), ["Bronchitis", "Lung cancer"]);
  assert.deepEqual(await marked("separated"), ["Tuberculosis", "Visit to Asia"]);
  await press(page, "TB or cancer = yes");
  await eventually(() => marked("separated"), ["Abnormal X-ray"]);

  await select(page, "Visit to Asia");
  const cell = page.getByRole("table", { name: "Table of Visit to Asia" }).locator("tbody td").first();
  const count = Number((await cell.innerText()).match(/n = (\d+)/)[1]);
  const [fitting, shrunk] = [page.getByLabel("Thin rows"), await cell.innerText()];
  await fitting.selectOption("Add imaginary cases");
  await page.getByLabel("pseudocount").fill("500");
  await page.keyboard.press("Enter");
  await eventually(async () => Number.parseFloat(await cell.innerText()), (count + 250) / 10);
  await fitting.selectOption("Borrow from others");
  await eventually(() => cell.innerText(), shrunk);
});

test("settings are dropped with their table, and an intervention on an open direction is cautioned", async (t) => {
  const page = await openWhatIf(t);
  await press(page, "Smoking = yes");
  await showTab(page, "Network");
  await openData(page, CHAIN);
  await showTab(page, "What if");
  await bar(page, "mud = 1").waitFor();
  assert.deepEqual(await whatIsSet(page), []);
  await page.getByLabel("Intervene (do)").check();
  await press(page, "mud = 1");
  await page
    .getByRole("complementary")
    .getByRole("status")
    .getByText(/direction/)
    .waitFor();
});

test("intervals follow the bars, and what is set is undone and saved, and outlives a new Never", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  await openData(page, CHAIN);
  await showTab(page, "What if");
  await press(page, "rain = 1");
  await bar(page, "mud = 1").locator(".interval").waitFor({ state: "attached" });
  const [p, low, high] = (await bar(page, "mud = 1").getAttribute("aria-label")).match(/\d+(?=%)/g).map(Number);
  assert.ok(70 < low && low < p && p < high && high < 97, `${p} in ${low} to ${high}`); // 46 of 53 rows

  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.methods = [];
    Worker.prototype.postMessage = function (message, ...rest) {
      methods.push(message.method);
      post.call(this, message, ...rest);
    };
  });
  await press(page, "delay = 0");
  await button(page, "Undo").click();
  await eventually(() => whatIsSet(page), ["rain = 1"]);
  await button(page, "Redo").click();
  await eventually(() => whatIsSet(page), ["rain = 1", "delay = 0"]);
  const saved = await downloaded(page, () => page.keyboard.press("Control+s"));
  await button(page, "Clear").click();
  await eventually(() => shown(page, "rain = 1"), 50);
  const methods = await page.evaluate(() => window.methods);
  assert.ok(methods.includes("query") && !methods.some((name) => /^(learn|part)/.test(name)), String(methods));

  await page.getByLabel("Open data").setInputFiles(textFile("chain.credence", saved));
  await eventually(() => whatIsSet(page), ["rain = 1", "delay = 0"]);
  await bar(page, "mud = 1").locator(".interval").waitFor({ state: "attached" });
  const rules = "from,to,forward,reverse,none\nrain,mud,0,0,1\nmud,delay,1,0,0\n";
  await page.getByLabel("Open data").setInputFiles(textFile("never.csv", rules));
  await page.getByRole("button", { name: /^(rain [→—] mud|mud [→—] rain)/ }).waitFor({ state: "detached" });
  assert.equal(await page.getByRole("alert").count(), 0);

  await select(page, "delay");
  await press(page, "mud = 1");
  await page.locator('.node-table [aria-current="true"]', { hasText: "mud = 1" }).first().waitFor();
  assert.equal(await page.locator('.node-table [aria-current="true"]', { hasText: "mud = 0" }).count(), 0);

  await showTab(page, "Network");
  await openData(page, textFile("other.csv", String(CHAIN.buffer).replace("mud,delay", "wet,late")));
  await showTab(page, "What if");
  await bar(page, "late = 1").waitFor();
  assert.deepEqual(await whatIsSet(page), []);
});

test("an opened network gives the published answer, and names impossible evidence", async (t) => {
  const page = await openWhatIf(t);
  await page.getByLabel("Open data").setInputFiles(join(ROOT, "engine/internal/lab/example/asia.bif"));
  await button(page.getByRole("dialog"), "Open").click();
  await page.getByLabel("Opened network").waitFor();
  await press(page, "Lung cancer = yes");
  assert.equal(await shown(page, "Smoking = yes"), 91); // 0.05 / 0.055
  await page.getByText("5.5%", { exact: true }).waitFor();

  await bar(page, "TB or cancer = no").click();
  assert.match(await alertText(page), /TB or cancer/);
  await eventually(() => whatIsSet(page), ["Lung cancer = yes"]);
  assert.equal(await shown(page, "Smoking = yes"), 91);

  await page.getByLabel("Learned network").check();
  await page.getByLabel("Find a variable").selectOption("Smoking");
  await page.getByLabel("Thin rows").waitFor();
});

test("What if and Effects say that learning has not settled", async (t) => {
  // Two hidden factors drive all the columns, so that very different networks fit about as well.
  let state = 1;
  const noise = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647 - 0.5;
  };
  const columns = Array.from({ length: 20 }, (_, i) => i);
  const rows = Array.from({ length: 1000 }, () => {
    const [u, v] = [noise(), noise()];
    return columns.map((i) => (u * Math.cos(i) + v * Math.sin(i) + noise() / 3).toFixed(3));
  });
  const { page } = await openApp(t);
  await settled(page);
  await openData(page, textFile("factors.csv", [columns.map((i) => `v${i}`), ...rows].join("\n")));
  await page.getByRole("tab", { name: "What if" }).click();
  await page.getByText("Learning has not settled, so this network").waitFor();
  await page.getByRole("tab", { name: "Effects" }).click();
  for (const name of ["v0", "v1"]) await node(page, name).press("Enter");
  await page.getByText("Learning has not settled, so the networks").waitFor();
});

test("a number acts as its value, is saved, and is refused far outside its range", async (t) => {
  const rows = Array.from({ length: 120 }, (_, i) => [20 + ((i * 37) % 120) / 2, (i % 7) - 3]);
  const { page } = await openApp(t);
  await settled(page);
  await openData(page, textFile("pay.csv", `age,pay\n${rows.map(([age, luck]) => [age, 2 * age + luck]).join("\n")}`));
  await showTab(page, "What if");
  const pay = async () => Number((await node(page, "pay").locator(".mean").textContent()).replace("mean", ""));
  const type = async (text) => {
    await page.getByLabel("A value of age").fill(text);
    await page.keyboard.press("Enter");
  };
  await node(page, "age").locator(".number-chart").click({ force: true });
  for (const age of [45, 53.5]) {
    await type(String(age));
    await eventually(async () => Math.abs((await pay()) - 2 * age) < 2, true);
  }
  await type("500");
  assert.match(await alertText(page), /20 to 79.5/);
  await eventually(() => whatIsSet(page), ["age = 53.5"]);

  const saved = await downloaded(page, () => page.keyboard.press("Control+s"));
  await page.getByLabel("Intervene (do)").check();
  await type("60");
  await eventually(() => whatIsSet(page), ["age = 60"]);
  await select(page, "pay");
  await page.getByText("This is the Effects tab’s answer").waitFor();
  await page.getByLabel("Open data").setInputFiles(textFile("pay.credence", saved));
  await eventually(() => whatIsSet(page), ["age = 53.5"]);
  await eventually(async () => Math.abs((await pay()) - 107) < 2, true);
});

test("forcing a variable of a series says what follows at once and over time", async (t) => {
  let [seed, level] = [1, 0];
  const noise = () => {
    seed = (seed * 16807) % 2147483647;
    return (2 * seed) / 2147483647 - 1;
  };
  const rows = Array.from({ length: 200 }, (_, day) => {
    const rain = 5 + 3 * noise();
    level = 0.5 * level + rain + noise() + (day === 0 ? 5 : 0);
    return [new Date(Date.UTC(2023, 0, 1 + day)).toISOString().slice(0, 10), rain.toFixed(2), level.toFixed(2)];
  });
  const { page } = await openApp(t);
  await openData(page, textFile("river.csv", ["date,rain,level", ...rows].join("\n")));
  await settled(page);
  await showTab(page, "What if");
  await page.getByText("at once, in the same day").waitFor();
  assert.equal(await page.locator(".number-chart").count(), 2);
  await page.getByLabel("Intervene (do)").check();
  await select(page, "rain");
  await page.getByLabel("A value of rain").fill("7");
  await page.keyboard.press("Enter");
  await eventually(() => whatIsSet(page), ["rain = 7"]);
  await select(page, "level");
  await page.getByRole("img", { name: "Change in level over time" }).waitFor();
  const text = await page.getByText("The mean of level changes").innerText();
  const [atOnce, later] = [...text.matchAll(/by \+([\d.]+)/g)].map(([, figure]) => Number(figure));
  assert.ok(Math.abs(atOnce - 2) < 0.4 && Math.abs(later - 4) < 0.8, text);
  assert.match(text, /after 12 days/);
});

const ranked = (page) => page.getByRole("list", { name: "What to observe next" }).locator(".candidate");
const rankedNames = (page) => ranked(page).locator("> span").allInnerTexts();

test("the ranking of what to observe next leads to observing it, and follows what is set", async (t) => {
  const page = await openWhatIf(t);
  await select(page, "Lung cancer");
  await page.getByText("What to observe next").waitFor();
  assert.equal(await ranked(page).count(), 0);
  await page.getByText("What to observe next").click();
  await eventually(async () => (await rankedNames(page)).includes("Smoking"), true);

  await page.getByLabel("Intervene (do)").check();
  await ranked(page).filter({ hasText: "Abnormal X-ray" }).click();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.getByRole("list", { name: "What is set" }).getByText("seen").waitFor();
  assert.deepEqual(await whatIsSet(page), ["Abnormal X-ray = no"]);
  const isRankedAgain = (names) => names.includes("Smoking") && !names.includes("Abnormal X-ray");
  await eventually(async () => isRankedAgain(await rankedNames(page)), true);

  await select(page, "Abnormal X-ray");
  await page.getByText(/is set already/).waitFor();
});

test("numbers are ranked by how closely they read the chosen one, and take a typed value", async (t) => {
  const page = await openWhatIf(t);
  const rows = Array.from({ length: 300 }, (_, i) => {
    const [depth, a, b] = [Math.SQRT2, Math.PI, Math.E].map((step) => 10 * (((i * i + i) * step) % 1));
    return [depth, depth + a / 4, depth + b].map((x) => x.toFixed(3)).join();
  });
  await openData(page, textFile("wells.csv", `depth,sonar,guess\n${rows.join("\n")}\n`));
  await showTab(page, "What if");
  await select(page, "depth");
  await page.getByText("What to observe next").click();
  await eventually(() => rankedNames(page), ["sonar", "guess"]);
  await ranked(page).first().click();
  await page.getByLabel("The value seen of sonar").fill("6");
  await page.keyboard.press("Enter");
  await eventually(() => whatIsSet(page), ["sonar = 6"]);
  await page
    .locator(".observe-next")
    .getByText(/Click one|No single observation/)
    .waitFor();
  await eventually(async () => (await rankedNames(page)).includes("sonar"), false);
});
