import assert from "node:assert/strict";
import { test } from "node:test";
import { openApp } from "../support/browser.js";
import { button, CHAIN, downloaded, eventually, openData, settled, textFile } from "../support/page.js";

/** A file as a questionnaire writes it. Each answer is a pair with its three probabilities. */
const answers = (expert, ...rows) =>
  textFile(
    `beliefs-${expert}.csv`,
    ["from,to,forward,reverse,none,expert,kind,sign,note", ...rows.map((row) => `${row},${expert},direct,,`)].join(
      "\n",
    ),
  );

test("returned questionnaires are taken whatever they clash with, and revised, and hidden names stay hidden", async (t) => {
  const { page } = await openApp(t);
  await openData(page, CHAIN);
  async function bring(files, notice) {
    await page.getByLabel("Open data").setInputFiles(files);
    await page.locator(".notice").getByText(notice).waitFor();
  }
  /** The beliefs in use, each as its ends, its first probability and its expert. */
  async function held() {
    const lines = String(await downloaded(page, () => button(page, "Export beliefs").click())).split("\n");
    const beliefs = lines.slice(1).map((line) => line.split(","));
    return beliefs.flatMap(([from, to, p, , , expert]) => (p ? `${from} ${to} ${p} ${expert}` : [])).sort();
  }
  const clashes = page.getByRole("list", { name: "Clashes to settle" }).getByRole("listitem");
  const clashSays = (text) => clashes.filter({ hasText: text }).waitFor();

  await bring(textFile("tiers.csv", "variable,tier\nrain,1\ndelay,2\n"), "Read 2 tiers");
  await bring(
    [answers("Ben", "rain,mud,1,0,0"), answers("Ana", "mud,rain,1,0,0", "delay,rain,1,0,0", "mud,frost,0.8,0.1,0.1")],
    /beliefs-Ben\.csv.*Read 3 beliefs from beliefs-Ana\.csv.*1 answer kept aside.*Ana gave as certain/,
  );
  await clashSays(/mud → rain: certain.*Ana, in beliefs-Ana\.csv.*beside “rain → mud: certain \(100%\)” \(Ben\)/);
  await clashSays(/delay → rain: certain.*beside the tiers/);
  assert.deepEqual(await held(), ["delay rain 0.95 Ana", "mud rain 0.95 Ana", "rain mud 1 Ben"]);
  await page.locator(".notice").getByText("2 certain beliefs softened").waitFor();

  await page.getByTitle("Speak as Ben").click();
  await page.getByLabel("Hide names and trust").check();
  await page.reload();
  await settled(page);
  await clashSays(/beside .*\(Expert B\)/);
  assert.doesNotMatch(await page.locator("#app").innerText(), /Ana|Ben/);
  assert.ok(await page.getByRole("radio", { name: "Expert B" }).isChecked());
  await page.getByLabel("Hide names and trust").uncheck();

  await button(page, "Uphold it, and soften the other").click();
  await eventually(() => clashes.count(), 1);
  await button(page, "Keep at 95%").click();
  await eventually(() => clashes.count(), 0);
  assert.deepEqual(await held(), ["delay rain 0.95 Ana", "mud rain 1 Ana", "rain mud 0.95 Ben"]);

  await bring(answers("ana", "mud,delay,0.8,0.1,0.1"), "The earlier answers of Ana are replaced, with 3 left out.");
  await button(page, "Keep the earlier ones too").click();
  await page.locator(".notice").waitFor({ state: "detached" });
  assert.equal((await held()).length, 4);
  await button(page, "Dismiss").click();
  await button(page, "Undo").click();
  assert.deepEqual(await held(), ["mud delay 0.8 Ana", "rain mud 0.95 Ben"]);
  assert.equal(await page.locator(".notice").count(), 0, "an answer is still kept aside");
});
