import { readFileSync } from "node:fs";
import { browserslistToTargets, transform } from "lightningcss";
import { OLDEST } from "./browsers.js";

const targets = browserslistToTargets(Object.entries(OLDEST).map((browser) => browser.join(" ")));

/** A style sheet with nesting, light-dark() and prefixes written as the oldest browsers need. @param {string} path */
export const loweredStyles = (path) => String(transform({ filename: path, code: readFileSync(path), targets }).code);
