// Runs each of the paper's figures in the built page, and saves what its SVG button gives in docs/images.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { chromiumPath } from "../test/support/executables.js";
import { OUT, ROOT } from "./paths.js";

const CURVES = [2, 3, 4];
const EXPERIMENTS = [6, 7, 8, 9];
const REPETITIONS = 200;

const browser = await chromium.launch({ executablePath: chromiumPath });
try {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(OUT, "index.html")).href);
  await page.getByRole("button", { name: "Learn", exact: true }).waitFor(); // opening the example picks the tab
  await page.getByRole("tab", { name: "Lab" }).click();
  await page.getByRole("button", { name: "The paper’s figures" }).click();
  for (const number of [...CURVES, ...EXPERIMENTS]) {
    await page.getByRole("combobox", { name: "Figure", exact: true }).selectOption(`figure-${number}`);
    const figure = page.getByRole("img", { name: `Figure ${number}` });
    if (EXPERIMENTS.includes(number)) {
      await page.getByLabel("Repetitions").fill(String(REPETITIONS));
      await page.keyboard.press("Enter");
      await figure.getByText(`Means of ${REPETITIONS} repetitions`).waitFor({ timeout: 600_000 });
    }
    await figure.waitFor();
    const [saved] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "SVG" }).click(),
    ]);
    const path = `docs/images/figure-${number}.svg`;
    await saved.saveAs(join(ROOT, path));
    console.log(path);
  }
} finally {
  await browser.close();
}
