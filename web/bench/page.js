// Measures the built page in Chromium and prints the figures as JSON, for `make bench SUITES=page`.
//
//   node web/bench/page.js PAGE ALARM.csv OTHER-ALARM.csv PIGS.csv ANDES.csv
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { chromiumPath } from "../test/support/executables.js";
import { timeLargeNetwork, timeOpening } from "./response.js";
import { compareWorkers } from "./workers.js";

const [path, alarm, otherAlarm, pigs, andes] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath: chromiumPath });
try {
  const target = { browser, url: pathToFileURL(path).href };
  const opening = await timeOpening(target);
  const large = await timeLargeNetwork(target, pigs);
  const jobs = await compareWorkers(target, { alarm, otherAlarm, andes });
  console.log(JSON.stringify({ ...opening, ...large, jobs }));
} finally {
  await browser.close();
}
