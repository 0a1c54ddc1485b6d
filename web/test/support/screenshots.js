// Follows docs/start.md in the built page, and saves its table and its pictures. It also takes the README's picture.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { OUT, ROOT } from "../../scripts/paths.js";
import { chromiumPath } from "./executables.js";
import { button, connect, downloaded, node, openData, settled } from "./page.js";

const TABLE = join(ROOT, "docs/heart-health.csv");

const browser = await chromium.launch({ executablePath: chromiumPath });
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });
  const save = async (name) => {
    const path = `docs/images/${name}.png`;
    await page.mouse.move(0, 0);
    await page.screenshot({ path: join(ROOT, path), animations: "disabled" });
    console.log(path);
  };
  const learned = async () => {
    await button(page, "Learn").click();
    await settled(page);
  };
  await page.goto(pathToFileURL(join(OUT, "index.html")).href);
  await settled(page);

  await button(page, "File").click();
  await page.getByRole("menuitem", { name: "Heart health" }).click();
  await node(page, "Cups of coffee").waitFor();
  await settled(page);
  await save("network");

  // A project file is one line of JSON, and then the table.
  const project = await downloaded(page, () => page.keyboard.press("Control+s"));
  await writeFile(TABLE, project.subarray(project.indexOf("\n") + 1));
  await openData(page, TABLE);
  const step = page.getByRole("region", { name: "What came first" });
  await button(step, "Age").click();
  await step.getByLabel("A column that was there first").selectOption("Smoker");
  await step.getByLabel("The outcome").selectOption("Heart disease");
  await button(step, "Before it").click();
  await settled(page);
  await save("start-order");

  await button(step, "Save as tiers").click();
  await page.locator(".canvas-lane").first().waitFor();
  await learned();
  await connect(page, "Cups of coffee", "Heart disease");
  await page.locator('[data-edge^="belief"]').first().waitFor({ state: "attached" });
  await learned();
  await save("start-belief");

  await page.getByRole("tab", { name: "Effects" }).click();
  for (const name of ["Cups of coffee", "Heart disease"]) await node(page, name).press("Enter");
  console.log(await page.locator(".effect-sentence").innerText());
  await page.locator(".progress").first().waitFor({ state: "detached" });
  await save("start-effect");
} finally {
  await browser.close();
}
