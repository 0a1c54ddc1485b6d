import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { openApp } from "../support/browser.js";
import { button, downloaded, eventually, openData, settled, textFile } from "../support/page.js";

const MARKUP = "</script><img src=x>";
const NOTE = '=1+1; "seen" twice,\nin 2019;@home';

/** Two quantities, a yes or no, and a category with no order. */
const TABLE = textFile(
  "roads.csv",
  `rain,mud,${MARKUP},region\n${Array.from({ length: 90 }, (_, i) =>
    [
      7001 + ((i * 37) % 61),
      ((i * 37) % 61) + (i % 7) * 1.5,
      i % 4 ? "yes" : "no",
      ["Fife", "Kent", "Avon"][i % 3],
    ].join(),
  ).join("\n")}\n`,
);

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await page.getByText(`from ${name}.`).waitFor();
}

test("a questionnaire is made, answered on a phone and brought back", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  const dialog = page.getByRole("dialog");
  const ask = async () => {
    await button(page, "File").click();
    await page.getByRole("menuitem", { name: "Questionnaire…" }).click();
  };
  await ask();
  await dialog.getByRole("checkbox", { checked: true }).first().waitFor();
  await button(dialog, "Cancel").click();

  await openData(page, TABLE);
  await drop(page, "ranger.csv", "from,to,prob,expert,note\nrain,mud,0.7,Ranger,in confidence\n");
  await button(page, "Learn").click();
  await settled(page);
  await ask();
  for (const box of await dialog.getByRole("checkbox").all()) await box.uncheck();
  assert.ok(await button(dialog, "Save 0 questions").isDisabled());
  for (const [one, another] of [
    ["mud", "rain"],
    ["mud", MARKUP],
    ["rain", "region"],
    ["mud", "region"],
  ]) {
    await dialog.getByLabel("One variable").selectOption(one);
    await dialog.getByLabel("Another variable").selectOption(another);
    await button(dialog, "Add").click();
  }
  const html = String(await downloaded(page, () => button(dialog, "Save 4 questions").click()));
  assert.doesNotMatch(html, /Ranger|in confidence|\b70\d\d\b|Kent/);
  assert.ok(html.length < 40_000);

  const folder = await mkdtemp(join(tmpdir(), "credence-"));
  t.after(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, "questions.html"), html);
  const { page: phone } = await openApp(t, { url: pathToFileURL(join(folder, "questions.html")).href, hasTouch: true });
  await phone.setViewportSize({ width: 360, height: 700 });
  const question = (a, b) => phone.locator("section", { hasText: `Does ${a} affect ${b}, or` });
  const answer = async (section, ...choices) => {
    for (const name of choices) await section.getByRole("radio", { name }).tap();
  };
  await answer(question("rain", "mud"), "rain affects mud", "Yes, directly", "Very likely (95%)", "It goes up");
  await question("rain", "mud").getByLabel("A reason or a source").fill(NOTE);
  await answer(question("mud", MARKUP), `${MARKUP} affects mud`, "Perhaps only", "Possible (50%)", "It goes down");
  await answer(question("rain", "region"), "region affects rain", "Yes, directly", /^Certain/);
  assert.equal(await question("rain", "region").getByRole("radio", { name: "It goes up" }).count(), 0);
  await answer(question("rain", "region"), "Neither", "Perhaps, but not directly", "Very unlikely (5%)");
  await answer(question("mud", "region"), "I don’t know");
  await phone.getByLabel("Your name").fill("Zoë, warden");

  await phone.reload();
  assert.equal(await phone.getByRole("status").innerText(), "4 of 4 answered");
  assert.equal(await phone.locator("img").count(), 0);
  assert.equal(await phone.evaluate(() => document.documentElement.scrollWidth), 360);
  await phone.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"]) {
    await phone.emulateMedia({ colorScheme });
    const { violations } = await phone.evaluate(() => axe.run({ resultTypes: ["violations"], preload: false }));
    assert.deepEqual(
      violations.map(({ id }) => id),
      [],
    );
  }
  const answers = String(await downloaded(phone, () => button(phone, "Save my answers").tap()));

  await drop(page, "answers.csv", answers);
  await eventually(
    () =>
      page
        .getByRole("list", { name: "Experts" })
        .getByText(/^(Ranger|Zoë, warden)$/)
        .count(),
    2,
  );
  const exported = String(await downloaded(page, () => button(page, "Export beliefs").click()));
  assert.match(exported, /rain,mud,0\.7,.*Ranger.*in confidence/);
  // The engine writes each row that it read just as the questionnaire did, but leaves the usual kind blank.
  for (const row of [
    `rain,mud,0.95,0.025,0.025,"Zoë, warden",,raises,"'=1+1; ""seen"" twice,\nin 2019;'@home"\n`,
    `${MARKUP},mud,0.5,0.25,0.25,"Zoë, warden",path,lowers,\n`,
    `rain,region,0.025,0.025,0.95,"Zoë, warden",,,\n`,
  ]) {
    assert.ok(answers.replaceAll(",direct,", ",,").includes(row), `${row} is not in ${answers}`);
    assert.ok(exported.includes(row), `${row} is not in ${exported}`);
  }
  assert.equal(answers.match(/Zoë/g).length, 3);
});
