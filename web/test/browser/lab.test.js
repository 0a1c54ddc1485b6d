import assert from "node:assert/strict";
import { test } from "node:test";
import { openApp } from "../support/browser.js";
import { alertText, button, downloaded, openFigure, settled, textFile } from "../support/page.js";

const GARDEN = textFile(
  "garden <b>.bif",
  `network garden {}
variable rain { type discrete [ 2 ] { no, yes }; }
variable mud { type discrete [ 2 ] { no, yes }; }
probability ( rain ) { table 0.5, 0.5; }
probability ( mud | rain ) { (no) 0.9, 0.1; (yes) 0.2, 0.8; }
`,
);

const toLab = (page) => page.getByRole("tab", { name: "Lab" }).click();
const choose = (page, name) => page.getByRole("navigation", { name: "Lab" }).getByRole("button", { name }).click();
const figure = (page) => page.locator("svg.figure");
const finished = (page, count) => figure(page).getByText(`Means of ${count} repetitions`).waitFor();
const saved = (page, format) => downloaded(page, () => button(page, format).click());

async function openLab(t, view, options) {
  const { page } = await openApp(t, { clockRate: 1, ...options }); // the clock sizes the batches
  await settled(page);
  await toLab(page);
  await (typeof view === "number" ? openFigure(page, view) : choose(page, view));
  return page;
}

async function type(page, label, text) {
  await page.getByLabel(label).fill(String(text));
  await page.keyboard.press("Enter");
}

async function runSmall(t, options) {
  const page = await openLab(t, 6, options);
  await type(page, "Repetitions", 12);
  await finished(page, 12);
  return page;
}

test("a figure runs to its end, with the same numbers on any number of workers", async (t) => {
  const [one, three] = [await runSmall(t, { cores: 1 }), await runSmall(t, { cores: 3 })];
  const numbers = String(await saved(one, "CSV"));
  assert.equal(String(await saved(three, "CSV")), numbers);
  await one.getByRole("list", { name: "Findings" }).getByText("Hamming").first().waitFor();

  await type(one, "Repetitions", 2);
  await finished(one, 2);
  const lines = () => figure(one).locator('[aria-label="area"]').count();
  const before = await lines();
  await one.getByLabel("default learner").check();
  await figure(one)
    .getByText(/default|Credence/i)
    .waitFor();
  await finished(one, 2);
  assert.equal(await lines(), before + 3);
});

test("a run outlives a look at another figure, and goes on from where Stop left it", async (t) => {
  const page = await openLab(t, 9);
  await type(page, "Repetitions", 1000);
  const caption = figure(page).getByText(/Means of [1-9]\d* of 1,000/);
  await caption.waitFor();
  await openFigure(page, 6);
  await button(page, "Run").waitFor();
  await openFigure(page, 9);
  await button(page, "Stop").click();
  await button(page, "Continue").waitFor();
  const [stopped, numbers] = [await caption.textContent(), await saved(page, "CSV")];
  await openFigure(page, 2);
  await openFigure(page, 9);
  assert.equal(await caption.textContent(), stopped);
  assert.deepEqual(await saved(page, "CSV"), numbers);

  const count = (text) => Number(text.match(/\d+/)[0]);
  await figure(page).evaluate((svg) => {
    const caption = svg.querySelector(".figure-caption");
    window.captions = [];
    new MutationObserver(() => captions.push(caption.textContent)).observe(caption, {
      characterData: true,
      childList: true,
      subtree: true,
    });
  });
  await button(page, "Continue").click();
  const [next] = await (await page.waitForFunction(() => captions.length > 0 && captions)).jsonValue();
  assert.ok(count(next) > count(stopped), `${next} after ${stopped}`);
});

test("pictures stand alone, in light colours and with their text as text", async (t) => {
  const page = await runSmall(t, { colorScheme: "dark" });
  const svg = String(await saved(page, "SVG"));
  assert.doesNotMatch(svg, /var\(|class=|currentcolor/i);
  const read = await page.evaluate((svg) => {
    const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    return {
      ink: picture.getAttribute("fill"),
      texts: [...picture.querySelectorAll("text")].map((t) => t.textContent),
    };
  }, svg);
  assert.deepEqual(read, { ink: "rgb(36, 37, 44)", texts: await figure(page).locator("text").allTextContents() });
  assert.match(read.texts.join(""), /12 repetitions.*seed 1.*True network: Asia.*The expert gives/);

  const png = await saved(page, "PNG");
  assert.equal(png.toString("latin1", 1, 4), "PNG");
  assert.equal(png.readUInt32BE(16), 3 * Number(svg.match(/ width="(\d+)"/)[1]));
});

test("an experiment of one's own travels in the project file, with its network", async (t) => {
  const page = await openLab(t, "Design your own");
  await page.getByLabel("Open a network").setInputFiles(textFile("notes.bif", "not a network"));
  assert.match(await alertText(page), /notes\.bif/);
  await page.getByLabel("Open a network").setInputFiles(GARDEN);
  await page.getByRole("option", { name: GARDEN.name }).waitFor({ state: "attached" });
  await type(page, "Sample sizes", "80 20, 80");
  await type(page, "Repetitions", 1);
  await page.getByLabel("Wrong ones").fill("150%");
  await button(page, "Run").click();
  assert.equal(await page.locator("input:invalid:focus").inputValue(), "150%");
  assert.equal((await figure(page).count()) + (await button(page, "Stop").count()), 0);
  await type(page, "Wrong ones", "50%");
  await page.getByRole("checkbox", { name: "PC: tests" }).check();
  await page.getByRole("checkbox", { name: "GES: a climb" }).check();
  await page.getByRole("combobox", { name: "Compare with" }).selectOption("pc");
  await button(page, "Run").click();
  await figure(page).getByText("One repetition, so no confidence bands").waitFor();
  assert.match(await figure(page).textContent(), /True network: garden <b>\.bif.*wrong about 50%.*leave open/);
  await type(page, "Repetitions", 5);
  await button(page, "Run").click();
  await finished(page, 5);
  await page.getByText(/“GES.*” beats “PC/).waitFor();
  const numbers = String(await saved(page, "CSV"));
  const handout = await downloaded(page, () => page.keyboard.press("Control+s"));
  await type(page, "Seed", 7);
  await page.getByText("The set-up has changed").waitFor();

  const pupil = await openLab(t, "Design your own");
  await pupil.getByLabel("Open data").setInputFiles(textFile("handout.credence", handout));
  await pupil.getByRole("option", { name: GARDEN.name }).waitFor({ state: "attached" });
  assert.equal(await pupil.getByLabel("Sample sizes").inputValue(), "20, 80");
  await button(pupil, "Run").click();
  await finished(pupil, 5);
  assert.equal(String(await saved(pupil, "CSV")), numbers);
});

test("one sample opens as the project, and undo takes it back", async (t) => {
  const page = await runSmall(t);
  const title = page.locator(".project-title");
  const before = await title.innerText();
  await page.getByRole("combobox", { name: "Rows" }).selectOption({ label: "50" });
  await button(page, "Open one sample").click();
  await title.getByText("50 rows").waitFor();
  await settled(page);
  assert.equal(await page.getByRole("alert").count(), 0);
  await button(page, "Undo").click();
  assert.equal(await title.innerText(), before);
});
