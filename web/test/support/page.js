import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { isAtRest, watchWorkers } from "./rest.js";

/** Waits until `read` gives the expected value, and fails with the difference if it never does. */
export async function eventually(read, expected) {
  const deadline = Date.now() + 60_000;
  let actual = await read();
  while (!isDeepStrictEqual(actual, expected) && Date.now() < deadline) {
    await sleep(50);
    actual = await read();
  }
  assert.deepEqual(actual, expected);
}

export const textFile = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** rain – mud – delay, whose directions no data can tell. */
export const CHAIN = textFile(
  "chain.csv",
  `rain,mud,delay\n${["1,1,1\n", "0,0,0\n"].map((row) => row.repeat(40)).join("")}${"1,1,0\n0,0,1\n1,0,0\n0,1,1\n".repeat(6)}1,0,1\n0,1,0\n`,
);

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const node = (page, name) => page.locator(`[data-node=${JSON.stringify(name)}]`);
export const alertText = (page) => page.getByRole("alert").innerText();

const arcItems = (page) => page.getByRole("list", { name: "Learned arcs" }).getByRole("listitem");

/** The listed arcs. One whose direction is open is given the way that the network holds it. */
export const learnedArcs = async (page) =>
  (await arcItems(page).locator("button > span").allTextContents()).map((text) => text.replace(" — ", " → ")).sort();

/** The beliefs that the lines stand for: each a claim, then what is said of it. */
export const beliefTitles = async (page) =>
  (await page.locator('[data-edge^="belief"]').evaluateAll((all) => all.flatMap((edge) => edge.ariaLabel.split("\n"))))
    .filter((title) => title.startsWith("Belief"))
    .sort();

export const beliefsDrawn = async (page) => (await beliefTitles(page)).map((title) => title.split(" · ")[0]);

/** A page that openApp did not open has its workers watched from the first call on. */
export async function atRest(page) {
  await page.evaluate(watchWorkers);
  await eventually(() => page.evaluate(isAtRest), true);
}

/** Waits for a result, and for the page to come to rest. */
export async function settled(page) {
  await arcItems(page).first().waitFor();
  await page.locator(".progress").first().waitFor({ state: "detached" });
  await atRest(page);
}

/** Opens a table, given as a path or by textFile. */
export async function openData(page, file) {
  await page.getByLabel("Open data").setInputFiles(file);
  await page.locator(".project-title", { hasText: file.name ?? file.split("/").at(-1) }).waitFor();
  await settled(page);
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 8 });
  await page.mouse.up();
}

export const connect = async (page, from, to) =>
  drag(page, await centre(node(page, from)), await centre(node(page, to)));

/** Unfolds the triangle and the numbers of the selected belief. They stay so for later ones. */
export const showExact = (page) => page.getByText("Exact probabilities").click();

/** The bytes of the file that `act` saves. */
export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return readFile(await download.path());
}

/** Opens one of the paper's figures, from the Lab tab. */
export async function openFigure(page, number) {
  await page.getByRole("navigation", { name: "Lab" }).getByRole("button", { name: "The paper’s figures" }).click();
  await page.getByRole("combobox", { name: "Figure", exact: true }).selectOption(`figure-${number}`);
}
