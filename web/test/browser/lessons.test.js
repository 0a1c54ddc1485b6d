import assert from "node:assert/strict";
import { test } from "node:test";
import { openApp } from "../support/browser.js";
import { button, connect, eventually, settled } from "../support/page.js";

async function openLessons(t) {
  const { page } = await openApp(t);
  await settled(page);
  await page.getByRole("tab", { name: "Lab" }).click();
  await button(page, "Lessons").click();
  return { page, coach: page.getByRole("region", { name: "Lesson" }), lessons: page.locator(".lessons li button") };
}

test("a reader draws the beliefs of a lesson, and sees fewer mistakes", async (t) => {
  const { page, coach, lessons } = await openLessons(t);
  const mistakes = async () => Number((await coach.innerText()).match(/(\d+) mistake/)?.[1]);
  await lessons.filter({ hasText: "What beliefs buy" }).click();
  await coach.getByText(/\d mistakes/).waitFor();
  const before = await mistakes();
  const tally = await page.getByRole("list", { name: "Against the truth" }).locator("b").allInnerTexts();
  assert.equal(Number(tally[1]) + Number(tally[2]) + Number(tally[3]), before);

  await button(coach, "Next").click();
  assert.ok(await button(coach, "Next").isDisabled());
  await settled(page);
  await connect(page, "Smoking", "Lung cancer");
  await connect(page, "Smoking", "Bronchitis");
  await connect(page, "Visit to Asia", "Tuberculosis");
  await connect(page, "Bronchitis", "Breathless");
  await button(coach, "Next").click();
  await eventually(async () => (await mistakes()) < before, true);
  await button(coach, "Finish").click();
  await lessons.first().waitFor();
});

test("the lesson of the wrong expert agrees with the experts' standing", async (t) => {
  const { page, coach, lessons } = await openLessons(t);
  await lessons.filter({ hasText: "A wrong expert" }).click();
  await button(coach, "Next").click();
  await page.locator(".finding").getByText("The data alone speak against a direct link").waitFor();
  await button(coach, "Next").click();
  const standing = (name) => page.locator(".experts li", { hasText: name }).locator(".standing").innerText();
  assert.deepEqual([await standing("Agronomist"), await standing("Trader")], ["trusted", "doubted"]);
});

test("every lesson can be shown to its end", async (t) => {
  const { coach, lessons } = await openLessons(t);
  await eventually(() => lessons.count(), 5);
  for (let i = 0; i < 5; i++) {
    await lessons.nth(i).click();
    const steps = Number((await coach.innerText()).match(/of (\d)/)[1]);
    for (let step = 1; step <= steps; step++) {
      await coach.getByText(`Step ${step} of`).waitFor();
      if (await button(coach, "Show me").isVisible()) await button(coach, "Show me").click();
      await button(coach, step < steps ? "Next" : "Finish").click();
    }
    await coach.waitFor({ state: "detached" });
  }
});
