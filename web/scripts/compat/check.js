// Fails if the page's source uses anything that one of the oldest supported browsers lacks. Takes the folders to
// check, each with a tsconfig.json.
import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { usesInScripts } from "./scripts.js";
import { usesInStyles } from "./styles.js";
import { lacking } from "./support.js";

/** What the page works as well without: thin scrollbars, and selectors meant for one make of browser. */
const OPTIONAL = /^css\.(properties\.scrollbar-(width|color)|selectors\.-)/;

/** @param {string} folder */
function usesIn(folder) {
  const sheets = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".css"));
  return [
    ...usesInScripts(resolve(folder, "tsconfig.json")),
    ...sheets.filter((name) => !name.startsWith("node_modules")).flatMap((name) => usesInStyles(join(folder, name))),
  ];
}

for (const { place, feature } of process.argv.slice(2).flatMap(usesIn)) {
  const browsers = lacking(feature);
  if (browsers.length === 0 || OPTIONAL.test(feature)) continue;
  console.error(`${place}: ${feature} is not in ${browsers.join(", ")}`);
  process.exitCode = 1;
}
