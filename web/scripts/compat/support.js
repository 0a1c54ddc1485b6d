// What the oldest browsers lack, by MDN's compatibility data.
/** @import { CompatStatement, SimpleSupportStatement } from "@mdn/browser-compat-data" */
import { createRequire } from "node:module";
import { OLDEST } from "./browsers.js";

/** @typedef {{ place: string, feature: string }} Use a feature is a path in the data, as in "api.Blob.bytes" */

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @type {(feature: string) => { __compat?: CompatStatement } | undefined} */
const entryOf = (feature) => feature.split(".").reduce((entry, key) => entry?.[key], data);

/** @param {string} feature */
export const isKnown = (feature) => Boolean(entryOf(feature)?.__compat);

/** The features directly under a path. @param {string} path */
export const featuresIn = (path) =>
  Object.keys(entryOf(path) ?? {})
    .map((key) => `${path}.${key}`)
    .filter(isKnown);

/** The oldest browsers that lack a feature, each with its version. @param {string} feature */
export function lacking(feature) {
  const support = entryOf(feature)?.__compat?.support;
  if (!support) return [];
  const takesPrefix = feature.startsWith("css."); // lowering adds it
  /** @type {(statement: SimpleSupportStatement, version: string) => boolean} */
  const covers = ({ version_added, version_removed, flags, prefix, alternative_name }, version) =>
    !flags &&
    (takesPrefix || !(prefix || alternative_name)) &&
    isReached(version_added, version) &&
    !isReached(version_removed, version);
  return Object.entries(OLDEST)
    .filter(([name, version]) => {
      const statements = [support[/** @type {keyof typeof OLDEST} */ (name)] ?? []].flat();
      return !statements.some((statement) => covers(statement, version));
    })
    .map((browser) => browser.join(" "));
}

/** @type {(release: string | false | undefined, version: string) => boolean} */
const isReached = (release, version) =>
  Boolean(release) && String(release).replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
