// Measures the built page in Chromium and prints the figures as JSON, for `make bench SUITES=page`.
//
//   node web/bench/page.js PAGE ALARM.csv OTHER-ALARM.csv PIGS.csv ANDES.csv
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { chromiumPath } from "../test/support/executables.js";
import { timeLargeNetwork, timeOpening } from "./response.js";
import { compareWorkers } from "./workers.js";

const [path, alarm, otherAlarm, pigs, andes] = process.argv.slice(2);
const launch = () => chromium.launch({ executablePath: chromiumPath });

/** A browser inherits the cores that this process may use, which Linux's taskset sets. */
async function launchOnOneCore() {
  const taskset = (...cores) => execFileSync("taskset", ["-cp", ...cores, String(process.pid)], { encoding: "utf8" });
  const all = taskset().split(":").at(-1).trim();
  taskset(String(Number.parseInt(all, 10)));
  return launch().finally(() => taskset(all));
}

const [browser, confined] = [await launch(), await launchOnOneCore()];
try {
  const target = { browser, url: pathToFileURL(path).href };
  const opening = await timeOpening(target);
  const large = await timeLargeNetwork(target, pigs);
  const jobs = await compareWorkers(target, { ...target, browser: confined }, { alarm, otherAlarm, andes });
  console.log(JSON.stringify({ ...opening, ...large, jobs }));
} finally {
  await Promise.all([browser.close(), confined.close()]);
}
