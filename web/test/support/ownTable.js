// A model of a project made from a small table of the user's own: what each edit should do to it, and how the page shows it.
import { beliefTitles } from "./page.js";

/** Two categories, a number, and a column that can be made the groups. No other table has these names. */
export const newWork = (n) => ({
  names: ["a", "b", "x", "g"].map((letter) => letter + n),
  rows: 36 + n,
  experts: 1,
  /** Each is the places of its two columns, and its expert. */
  beliefs: [],
  isGrouped: false,
  bins: { isByHand: false, name: "", cut: undefined },
});

export const [NUMBER, GROUPS] = [2, 3];

/** The cuts that the tests type are below this, and those that the page chooses are above it. */
export const LOWEST_GUESSED_CUT = 10;

export function tableOf({ names, rows }, separator = ",") {
  const row = (i) => [
    i % 2 ? "yes" : "no",
    i % 3 ? "on" : "off",
    ((i * 7919) % rows) + 0.5,
    "pqrs"[(i * i + (i >> 2)) % 4],
  ];
  return [names, ...Array.from({ length: rows }, (_, i) => row(i))].map((cells) => cells.join(separator)).join("\n");
}

/** What `read` should give. */
export function viewOf({ title, names, rows, experts, beliefs, isGrouped, bins }) {
  const inUse = beliefs.filter(([from, to]) => !isGrouped || ![from, to].includes(GROUPS));
  return {
    title,
    facts: isGrouped ? `4 groups · ${rows} rows · 3 variables` : `${rows} rows · 4 variables`,
    experts,
    beliefs: inUse.map(([from, to]) => `${names[from]} → ${names[to]}`).sort(),
    table: { names, aside: beliefs.length - inUse.length, bins },
  };
}

export const showTab = (page, name) => page.getByRole("tab", { name }).click();

export async function showColumn(page, place) {
  await showTab(page, "Data");
  await page.locator(".column-card").nth(place).click();
}

/** The title, and the facts beside it. */
export const readHeading = (page) =>
  page.locator(".project-title").evaluate((heading) => {
    const title = heading.querySelector("strong").textContent;
    return { title, facts: heading.textContent.slice(title.length) };
  });

/** Reads any project off the page, and the beliefs and the table too if it is one of these. */
export async function read(page) {
  await page.locator(".experts").waitFor();
  const view = { ...(await readHeading(page)), experts: await page.locator(".experts > li").count() };
  if (!/ [34] variables$/.test(view.facts)) return view;
  const beliefs = (await beliefTitles(page)).map((title) => title.match(/\w+ → \w+/)?.[0]).sort();
  await showColumn(page, NUMBER);
  const cut = Number(await page.getByRole("slider", { name: "Cut 1" }).getAttribute("aria-valuenow"));
  const name = await page.locator(".states [type=text]").first().inputValue();
  const table = {
    names: await page.locator(".column-card strong").allTextContents(),
    aside: await page.locator(".kept-aside li").count(),
    bins: {
      isByHand: await page.getByLabel("By hand").isChecked(),
      name: name.startsWith("<") ? "" : name,
      cut: cut < LOWEST_GUESSED_CUT ? cut : undefined,
    },
  };
  await showTab(page, "Network");
  return { ...view, beliefs, table };
}
