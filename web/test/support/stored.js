// The File menu, and the projects that the browser has stored.
import { button, openFigure } from "./page.js";

export const title = (page) => page.locator(".project-title strong").innerText();
export const saved = (page) => page.getByText("Saved in this browser", { exact: true }).waitFor();

export async function choose(page, name) {
  await button(page, "File").click();
  await page.getByRole("menuitem", { name }).click();
}

export async function rename(page, name) {
  await choose(page, "Rename project…");
  await page.getByRole("dialog").waitFor();
  await page.keyboard.type(name);
  await page.keyboard.press("Enter");
  await page.locator(".project-title", { hasText: name }).waitFor();
}

export const storedRows = (page) => page.locator(".stored-project");
export const showStored = (page) => choose(page, "Projects in this browser…");

/** Newest first. */
export async function storedTitles(page) {
  await showStored(page);
  await storedRows(page).first().waitFor();
  const titles = await storedRows(page).locator("strong").allInnerTexts();
  await button(page, "Close").click();
  return titles;
}

/** Opens a stored project, given by its title or by its place in the list. */
export async function openStored(page, which) {
  await showStored(page);
  await (typeof which === "number" ? storedRows(page).nth(which) : storedRows(page).filter({ hasText: which })).click();
}

export async function startLesson(page, name) {
  await page.getByRole("tab", { name: "Lab" }).click();
  await button(page, "Lessons").click();
  await page.getByRole("button", { name }).click();
  await page.getByRole("region", { name: "Lesson" }).waitFor();
}

/** Opens a sample of Figure 6, whose run is cut short. */
export async function openSample(page) {
  await page.getByRole("tab", { name: "Lab" }).click();
  await openFigure(page, 6);
  if ((await page.getByLabel("Repetitions").inputValue()) !== "2") {
    await page.getByLabel("Repetitions").fill("2");
    await page.keyboard.press("Enter");
  }
  await page.getByText("Means of 2 repetitions").waitFor();
  await button(page, "Open one sample").click();
  await page.getByRole("tab", { name: "Network", selected: true }).waitFor();
}
