import { downloaded } from "./page.js";
import { choose } from "./stored.js";

/** Saves the report and opens it in a new tab, whose requests and errors fail the test as the app's do. */
export async function openReport(page, save = () => choose(page, "Report")) {
  const body = await downloaded(page, save);
  const [report, url] = [await page.context().newPage(), new URL("saved", page.url()).href];
  await report.route(url, (route) => route.fulfill({ contentType: "text/html", body }));
  await report.goto(url);
  return report;
}

/** The cells of the one table with that caption, by the first cell of each row. */
export async function rowsOf(report, name) {
  const rows = await report
    .getByRole("table", { name })
    .evaluate((table) => [...table.rows].map((row) => [...row.cells].map((cell) => cell.textContent)));
  return new Map(rows.map(([head, ...cells]) => [head, cells]));
}
