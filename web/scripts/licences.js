import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { go } from "./go.js";
import { ROOT } from "./paths.js";
import { VERSION } from "./version.js";

/** @typedef {{ name: string, version: string, folder: string }} Component */

const LEGAL_NAME = /^(licen[cs]e|copying|notice|patents|third_party_licenses)/i;
const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

/**
 * The licences of Credence and of all that is linked into the page. Throws if a component has none.
 * @param {Iterable<string>} bundledFiles
 */
export function gatherLicences(bundledFiles) {
  const components = [
    { name: "Credence", version: VERSION, folder: ROOT },
    { name: "Go", version: go("env", "GOVERSION").replace(/^go/, ""), folder: goLicenceFolder() },
    ...goModules(),
    ...npmPackages(bundledFiles),
  ];
  return components.map(({ name, version, folder }) => {
    const texts = readdirSync(folder)
      .filter((entry) => LEGAL_NAME.test(entry))
      .flatMap((entry) => textsAt(join(folder, entry)));
    if (texts.length === 0) throw new Error(`${name} is linked into the page, but ${folder} holds no licence.`);
    return { name, version, text: texts.join("\n\n* * *\n\n") };
  });
}

/** Distributions take the licence out of GOROOT. The Go project's modules carry the same LICENSE and PATENTS. */
const goLicenceFolder = () => go("list", "-m", "-f", "{{.Dir}}", "golang.org/x/text");

/** @returns {Component[]} */
function goModules() {
  const format = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Version}}\t{{.Dir}}{{end}}{{end}}";
  const lines = new Set(go("list", "-deps", "-buildvcs=false", "-f", format, "./wasm").split("\n"));
  return [...lines].sort().map((line) => {
    const [name, version, folder] = line.split("\t");
    return { name, version: version.replace(/^v/, ""), folder };
  });
}

/** @type {(files: Iterable<string>) => Component[]} */
function npmPackages(files) {
  const folders = new Set([...files].flatMap((file) => file.match(PACKAGE_FOLDER)?.[0] ?? []));
  return [...folders].sort().map((folder) => {
    const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return { name, version, folder };
  });
}

/** The text of a file, or of each file in a folder. @type {(path: string) => string[]} */
function textsAt(path) {
  if (statSync(path).isDirectory()) return readdirSync(path).flatMap((entry) => textsAt(join(path, entry)));
  return [readFileSync(path, "utf8").trim()];
}
