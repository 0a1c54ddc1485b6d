// Steps on the Effects tab.
import { openApp } from "./browser.js";
import { openData, settled } from "./page.js";

export const showTab = (page, name) => page.getByRole("tab", { name }).click();
export const field = (page, name) =>
  page.getByRole("complementary", { name: "Questions" }).getByLabel(name, { exact: true });
const list = (page, name) => page.getByRole("combobox", { name, exact: true });
export const choose = (page, name, value) => list(page, name).selectOption(value);
export const sentence = (page) => page.locator(".effect-sentence");
export const asked = (page) =>
  page.getByRole("list", { name: "Questions asked" }).locator("button[aria-current]").allInnerTexts();

/** The figures of a row of an interval chart. */
export async function figuresOf(page, row) {
  const label = await page.locator(`.effect-chart[aria-label*=" ${row}: "]`).getAttribute("aria-label");
  const [, ...figures] = label.replaceAll("−", "-").match(new RegExp(`${row}: (\\S+), (\\S+) to (\\S+)\\.( |$)`));
  const [estimate, low, high] = figures.map(Number);
  return { estimate, low, high };
}

export const answered = (page) => sentence(page).innerText();

export async function start(t, table, tiers) {
  const { page } = await openApp(t);
  await settled(page);
  await openData(page, table);
  if (tiers) {
    await page.getByLabel("Open data").setInputFiles(tiers);
    await page.getByText(/Read \d+ tiers/).waitFor();
  }
  await settled(page);
  await page.keyboard.press("Escape");
  await showTab(page, "Effects");
  return page;
}
