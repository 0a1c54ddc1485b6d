import assert from "node:assert/strict";
import { test } from "node:test";
import { openApp } from "../support/browser.js";
import { button, downloaded, eventually, learnedArcs, openData, settled, textFile } from "../support/page.js";

const select = (page, a, b) =>
  page
    .getByRole("list", { name: "Learned arcs" })
    .getByRole("button")
    .filter({ hasText: a })
    .filter({ hasText: b })
    .click();

async function fromFileMenu(page, name) {
  await button(page, "File").click();
  await page.getByRole("menuitem", { name }).click();
}

test("a selected arc shows its strength and the plot that suits its ends, and the report has the strength", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  await fromFileMenu(page, /Heart health/);
  await select(page, "Age", "Blood pressure");
  await page.getByText(/A strong \(0\.7\d\) link\. Higher Age raises Blood pressure\./).waitFor();
  assert.equal(
    await page
      .getByRole("img", { name: /^Blood pressure by Age/ })
      .locator("circle")
      .count(),
    400,
  );

  await select(page, "Exercise", "BMI");
  await eventually(
    () =>
      page
        .getByRole("img", { name: /^BMI by Exercise/ })
        .locator("rect")
        .count(),
    4,
  );

  await select(page, "Smoker", "Heart disease");
  await page.getByText("raises the chance that Heart disease is “yes”").waitFor();
  await page.getByRole("img", { name: /^yes: no \d+%, yes \d+% \(\d+ rows\)/ }).waitFor();

  const report = await downloaded(page, () => fromFileMenu(page, /Report/));
  assert.match(report.toString(), /strong \(0\.7\d\)<p>Higher Age raises Blood pressure/);
});

test("a learned arc shows its plot without a scroll, and is certain only under a hard rule", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  await fromFileMenu(page, /Heart health/);
  await select(page, "Age", "Blood pressure");
  const plot = await page.getByRole("img", { name: /^Blood pressure by Age/ }).boundingBox();
  assert.ok(plot.y + plot.height <= page.viewportSize().height, `the plot ends at ${plot.y + plot.height}`);
  await page.getByText(/^Age → Blood pressure is >?\d\d% sure; a link either way is >99%\./).waitFor();
  assert.doesNotMatch(await page.getByRole("complementary", { name: "Inspector" }).innerText(), /100%/);
  assert.doesNotMatch((await downloaded(page, () => fromFileMenu(page, /Report/))).toString(), />100%|, 100%/);

  await button(page, "Adjust this belief").click();
  await button(page, "Certain").click();
  await page.keyboard.press("Control+Enter");
  await page.getByText("Age → Blood pressure is 100% sure; a link either way is 100%.").waitFor();
  await page.getByRole("img", { name: /^Both together: A → B 100%/ }).waitFor();
  await page.getByRole("img", { name: /^Data alone: A → B >?\d\d%/ }).waitFor();
});

/** b follows a in 90% of the rows, and c follows b in 55%. */
function chain() {
  const rows = [0, 1].flatMap((a) =>
    [0, 1].flatMap((b) => [0, 1].map((c) => `${a},${b},${c}\n`.repeat((a === b ? 9 : 1) * (b === c ? 550 : 450)))),
  );
  return textFile("large.csv", `a,b,c\n${rows.join("")}`);
}

test("slight arcs can be hidden where they are sure, and stay in the network", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  const hide = page.getByRole("checkbox", { name: /^Hide \d+ slight/ });
  assert.equal(await hide.count(), 0);

  await openData(page, chain());
  const counts = async () => [(await learnedArcs(page)).length, await page.locator('[data-edge^="learned"]').count()];
  await eventually(counts, [2, 2]);
  await hide.check();
  await eventually(counts, [1, 1]);
  assert.match((await downloaded(page, () => fromFileMenu(page, /Report/))).toString(), /slight \(0\.10\)/);
  await hide.uncheck();
  await eventually(counts, [2, 2]);
});
