import assert from "node:assert/strict";
import { test } from "node:test";
import { openApp } from "../support/browser.js";
import { eventually, node, settled } from "../support/page.js";
import { SLOW_MACHINE, Student } from "../support/student.js";

const figure = (text, pattern) => Number(text.match(pattern)[1]);

function assertNear(got, wanted, what) {
  assert.ok(Math.abs(got - wanted) <= 5, `${what} is ${got}%, and the true network gives ${wanted}%`);
}

/** The mistakes that the coach quotes, which must be those that the canvas marks. */
async function mistakes(student) {
  const quoted = figure(await student.reads(/\d mistake/), /(\d+) mistake/);
  const tally = await student.page.getByRole("list", { name: "Against the truth" }).locator("b").allInnerTexts();
  assert.equal(quoted, Number(tally[1]) + Number(tally[2]) + Number(tally[3]));
  return quoted;
}

const badge = (page, name) => node(page, name).getAttribute("aria-label");

const BY_HAND = {
  async "Probability tables"(student) {
    await student.select("Rain");
    await student.isHeldBack("That is Rain.");
    await student.select("Wet grass");
    await student.goesOn();
    await student.answers("Each column", "Each row");
    await student.toggle("Sprinkler", "on");
    await student.toggle("Rain", "yes");
    await student.isHeldBack("Press “no” instead");
    await student.toggle("Rain", "no");
    await student.goesOn();
    assertNear(figure(await student.reads("wet with chance"), /chance (\d+)%/), 70, "wet grass");
    await student.answers("31", "11");
  },

  async "d-separation"(student) {
    await student.toggle("Season", "winter");
    await student.goesOn();
    await eventually(async () => /separated/.test(await badge(student.page, "Sprinkler")), true);
    await student.toggle("Wet grass", "yes");
    await student.goesOn();
    await eventually(async () => /separated/.test(await badge(student.page, "Sprinkler")), false);
    const before = figure(await student.reads("Rain stands at"), /at (\d+)%/);
    await student.answers("As likely", "Less likely");
    await student.toggle("Sprinkler", "on");
    await student.goesOn();
    assert.ok(figure(await student.reads("Rain fell to"), /to (\d+)%/) < before - 5);
    await eventually(async () => /separated/.test(await badge(student.page, "Slippery")), true);
    await student.answers("Season", "Wet grass");
  },

  async "Arrows that data cannot orient"(student) {
    const { page } = student;
    const openLinks = async () => {
      const arcs = await page.getByRole("list", { name: "Learned arcs" }).locator("button > span").allTextContents();
      return arcs
        .filter((arc) => arc.includes("—"))
        .map((arc) => arc.split(" — ").sort().join())
        .sort();
    };
    await student.reads("has no head");
    assert.deepEqual(await openLinks(), ["Rain,Season", "Season,Sprinkler"]);
    assert.match(await page.locator(".finding").innerText(), /same independences, so the data cannot tell/);
    await student.answers("Yes", "No");
    await student.answers("A fork", "A collider");
    await student.drag("Rain", "Season");
    await student.isHeldBack("runs the wrong way");
    await student.pressButton("Undo");
    await student.drag("Season", "Rain");
    await student.goesOn();
    await student.reads("has a head now");
    assert.deepEqual(await openLinks(), ["Season,Sprinkler"]);
    await student.goesOn();
  },

  async "The PC algorithm"(student) {
    const caption = student.page.locator(".caption");
    const pressUntil = async (name, words) => {
      while (!words.test(await caption.innerText())) await student.pressButton(name);
    };
    await student.reads("every pair linked");
    await student.pressButton("Last step");
    await student.isHeldBack("gone past");
    await student.pressButton("First step");
    await pressUntil("Next removal", /^Remove .?(Rain.*— .?Sprinkler|Sprinkler.*— .?Rain)/);
    await student.goesOn();
    assert.match(await student.page.getByRole("table", { name: "The test" }).innerText(), /Given\s+Season\n.*, above/s);
    await student.answers("They are independent", "It found no dependence");
    await pressUntil(/^Next (removal|change)$/, /^Orient a collider/);
    await student.goesOn();
    await student.answers("Its p-value is the smallest", "Else a new collider forms");
    assert.match(await caption.innerText(), /End with 5 links, 2 left open/);
    await student.answers("It needs more rows", "Equivalent graphs differ there");
  },

  async "What a score is"(student) {
    await student.page.getByText("The computer leads").waitFor();
    await student.drag("Lung cancer", "Smoking");
    await student.isHeldBack("runs the wrong way");
    await student.pressButton("Undo");
    await student.drag("Smoking", "Lung cancer");
    await student.goesOn();
    await student.drag("Visit to Asia", "Bronchitis");
    await student.isHeldBack("was not asked for");
    await student.pressButton("Restart the step");
    await student.drag("Visit to Asia", "Smoking");
    await student.goesOn();
    await student.answers("The fit is worse", "The penalty grew more");
  },

  async "Local optima"(student) {
    const choose = (search) =>
      student.press(student.page.getByRole("complementary").getByText(search, { exact: true }));
    await choose("Tabu");
    await student.pressButton("Last step");
    await student.isHeldBack("another search");
    await choose("Hill climbing");
    await student.pressButton("Last step");
    await student.goesOn();
    await student.isHeldBack("a local optimum");
    await student.pressButton("Last step");
    await student.goesOn();
    await student.answers("Yes, surely", "It cannot know");
  },

  async "What beliefs buy"(student) {
    const before = await mistakes(student);
    await student.goesOn();
    await student.drag("Smoking", "Lung cancer");
    await student.drag("Smoking", "Bronchitis");
    await student.drag("Visit to Asia", "Tuberculosis");
    await student.isHeldBack("any doctor");
    await student.drag("Bronchitis", "Breathless");
    await student.goesOn();
    assert.ok((await mistakes(student)) < before);
    await student.goesOn();
  },

  async "A wrong expert"(student) {
    const { page } = student;
    await student.goesOn();
    await student.reads("green leaves");
    assert.match(
      await page.locator(".finding").innerText(),
      /The data alone show no direct link between Leaf colour and Yield/,
    );
    await student.answers("Stem borer", "Fertiliser");
    const words = await student.reads("Such misses");
    assert.ok(figure(words, /trusted (\d+)%/) > 2 * figure(words, /trader’s (\d+)%/));
    const standing = (name) => page.locator(".experts li", { hasText: name }).locator(".standing").innerText();
    assert.deepEqual([await standing("Agronomist"), await standing("Trader")], ["trusted", "doubted"]);
    await mistakes(student);
    await student.goesOn();
  },

  async "Seeing against doing"(student) {
    await student.toggle("Sprinkler", "on");
    await student.goesOn();
    const seen = await student.reads("Rain fell");
    assertNear(figure(seen, /to (\d+)%/), 18, "rain, on seeing the sprinkler");
    await student.answers("Falls as well", "Stays as it was");
    await student.isHeldBack("Choose Intervene (do), and press");
    await student.press(student.page.getByText("Intervene (do)", { exact: true }));
    await student.press(node(student.page, "Sprinkler").getByRole("button", { pressed: true }));
    await student.goesOn();
    assert.equal(figure(await student.reads("is cut"), /back at (\d+)%/), figure(seen, /from (\d+)%/));
    await student.answers("All that is linked", "Only what lies downstream");
  },

  async "Confounding and adjustment"(student) {
    const { page } = student;
    await student.select("Sprinkler");
    await student.select("Rain");
    await student.isHeldBack("Outcome to Slippery");
    await student.pressButton("Restart the step");
    await student.select("Sprinkler");
    await student.select("Slippery");
    await student.goesOn();
    await student.reads("plain difference");
    assertNear(
      figure(await page.locator(".effect-sentence").innerText(), /(\d+)(\.\d)? (percentage )?points/),
      29,
      "the effect",
    );
    await student.answers("Too few days", "It rains more when it is off");
    const sets = await page.locator(".adjustment dd").nth(1).locator("ul").allTextContents();
    assert.deepEqual(sets.sort(), ["Rain", "Season"]);
    await student.answers("Wet grass", "Season or Rain");
    await student.answers("Yes", "No");
  },

  async "Two rising curves"(student) {
    const { page } = student;
    await page.getByRole("img", { name: "Weed cover and Crop height, week by week" }).waitFor();
    await student.answers("Yes, the fit is close", "This cannot show it");
    assert.doesNotMatch(await page.getByRole("list", { name: "Learned arcs" }).innerText(), /Weed cover/);
    await student.answers("A longer rise", "Their surprises match");
    await page.getByText("Aphids is drawn 1 week later").waitFor();
    await student.answers("Its numbers are larger", "Its swings come first");
    await student.answers("Yes", "No");
  },
};

const TITLES = Object.keys(BY_HAND);

async function takeLessons(t, titles, device) {
  const { page } = await openApp(t, { ...SLOW_MACHINE, ...device });
  await node(page, "Smoking").waitFor();
  const student = new Student(page, device.hasTouch);
  for (const title of titles) {
    await student.open(title);
    await BY_HAND[title](student);
  }
  await page.reload();
  await student.press(page.getByRole("tab", { name: "Lab" }));
  await student.pressButton("Lessons");
  assert.deepEqual(await page.locator(".lessons li strong").allInnerTexts(), TITLES);
  assert.equal(await page.locator(".lessons .done").count(), titles.length);
}

test("every lesson is finished by hand while learning is slow", { concurrency: true }, (t) =>
  Promise.all([
    t.test("the first five on a tablet", (t) =>
      takeLessons(t, TITLES.slice(0, 5), { viewport: { width: 768, height: 1024 }, hasTouch: true }),
    ),
    t.test("the rest on a small laptop", (t) =>
      takeLessons(t, TITLES.slice(5), { viewport: { width: 1366, height: 625 } }),
    ),
  ]),
);

test("a lesson has its own view, notices a changed example, and goes on after a reload, on a phone too", async (t) => {
  const { page } = await openApp(t, { cores: 2 });
  const student = new Student(page, false);
  await settled(page);
  const threshold = page.getByRole("slider");
  await threshold.press("End");
  const own = await threshold.inputValue();
  await student.open("What beliefs buy");
  const before = await mistakes(student);
  assert.notEqual(await threshold.inputValue(), own);
  await student.drag("Smoking", "Breathless");
  await student.isHeldBack("You have changed the example");
  await student.pressButton("Restart the step");
  await student.goesOn();
  await student.pressButton("Show me");
  await student.goesOn();
  const after = await mistakes(student);
  await student.pressButton("Leave the lesson");
  await eventually(() => threshold.inputValue(), own);

  await page.setViewportSize({ width: 360, height: 640 });
  await page.reload();
  await node(page, "Smoking").waitFor();
  await student.open("What beliefs buy");
  await student.reads("Step 3 of 3");
  assert.equal(await mistakes(student), after);
  await student.assertButtonsOnScreen();
  await student.pressButton("Back");
  await student.pressButton("Back");
  assert.equal(await mistakes(student), before);
  await student.open("The PC algorithm");
  await student.pressButton("Show me");
  await student.pressButton("Next");
  await student.pressButton("Leave the lesson");
  await student.open("The PC algorithm");
  await student.reads("Given Season");
  assert.match(await page.locator(".caption").innerText(), /^Remove/);
  await student.open("Local optima");
  for (const name of ["Show me", "Next", "Show me", "Next", "Leave the lesson"]) await student.pressButton(name);
  await student.open("Local optima");
  await student.reads("Tabu ends higher");
  assert.match(await page.locator(".caption").innerText(), /This is the learned graph/);
  assert.notEqual(await page.locator("[data-edge]").count(), 0);
  await student.open("Confounding");
  await student.pressButton("Show me");
  await student.pressButton("Next");
  await student.reads("plain difference");
  await student.assertButtonsOnScreen();
});
