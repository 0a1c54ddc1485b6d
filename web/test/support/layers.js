// Finds what breaks the page's layers. Each check takes the sources, as a Map from path in web/src to text, and
// returns its faults in words.
import { posix } from "node:path";
import { transformSync } from "esbuild";

const VIEW_NEEDS = ["base", "project", "layout"];
const BELOW_STATE = ["base", "project", "layout", "engine", "files"];

/** What each folder may import, besides itself and the protocol's types and defaults. */
const MAY_IMPORT = new Map([
  ["base", []],
  ["project", ["base"]],
  ["layout", ["base"]],
  ["engine", ["base"]],
  ["files", ["base", "project", "engine"]],
  ["questionnaire", ["base", "project", "files"]],
  ["state", BELOW_STATE],
  ["commands", [...BELOW_STATE, "state"]],
  ["canvas", VIEW_NEEDS],
  ["charts", VIEW_NEEDS],
  ["widgets", VIEW_NEEDS],
  ["styles", []],
  ["screens", [...BELOW_STATE, "state", "commands", "questionnaire", "canvas", "charts", "widgets"]],
]);

const CODE_IMPORT = /^(?:import|export)\s(?:[^;"]*\sfrom )?"(\.[^"?]+)/gm;
const ANY_IMPORT = /(?:from |import |import\()"(\.[^"?]+)/g;
const CLASS_ATTRIBUTE = /\b(?:class|look)=("[^"]*"|\{(?:[^{}]|\{[^{}]*\})*\})/g;

const captures = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1]);
const importsOf = (file, text, pattern) => captures(text, pattern).map((path) => posix.join(file, "..", path));
const layerOf = (file) => file.split("/")[0];

/** The folder under screens/ that holds a file. The frame around the screens, such as App.jsx, has none. */
const screenOf = (file) => file.match(/^screens\/([^/]+)\//)?.[1];

function mayImport(file, imported) {
  if (imported.startsWith("engine/protocol") || imported.endsWith("engine/api/defaults.json")) return true;
  if (layerOf(file) !== layerOf(imported)) return MAY_IMPORT.get(layerOf(file)).includes(layerOf(imported));
  return !screenOf(file) || [screenOf(file), "shared"].includes(screenOf(imported));
}

/** Imports, of code or of types, that the layers forbid. */
export function forbiddenImports(sources) {
  return [...sources].flatMap(([file, text]) => {
    if (["main.jsx", "gate.js"].includes(file)) return [];
    if (!MAY_IMPORT.has(layerOf(file))) return [`${file} is in no layer`];
    return importsOf(file, text, ANY_IMPORT)
      .filter((imported) => !mayImport(file, imported))
      .map((imported) => `${file} imports ${imported}`);
  });
}

/** Cycles among imports of code. Types leave nothing to run, so they may refer back. */
export function importCycles(sources) {
  const cycles = [];
  const visited = new Set();
  function visit(file, path) {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(" → "));
    if (visited.has(file)) return;
    visited.add(file);
    for (const imported of importsOf(file, sources.get(file) ?? "", CODE_IMPORT)) visit(imported, [...path, file]);
  }
  for (const file of sources.keys()) visit(file, []);
  return cycles;
}

/** Without nesting, esbuild prints each selector on a line of its own. */
function selectorsOf(css) {
  const { code } = transformSync(css, { loader: "css", supported: { nesting: false } });
  const withoutDeclarations = code.replaceAll(/\{[^{}]*\}/g, "{");
  return captures(withoutDeclarations, /^ *([^\s@].*?)(?: \{|,)$/gm).flatMap(withoutIs);
}

/** Turns ":is(a, b) c" into "a c" and "b c". */
function withoutIs(selector) {
  const list = selector.match(/:is\(([^()]*)\)/);
  return list ? list[1].split(", ").flatMap((item) => withoutIs(selector.replace(list[0], item))) : [selector];
}

const classesOf = (selector) => captures(selector, /\.([a-z][\w-]*)/g);

/** The classes that a style sheet names, or the words in a component's class attributes. */
function classesIn(file, text) {
  if (file.endsWith(".css")) return selectorsOf(text).flatMap(classesOf);
  return captures(text, CLASS_ATTRIBUTE).flatMap((value) => value.match(/[\w-]+/g) ?? []);
}

/**
 * Selectors of a screen that name no class of that screen alone. All sheets apply to the whole page, so such a rule
 * either styles another screen or is borrowed by one.
 */
export function leakingSelectors(sources) {
  const uses = [...sources].map(([file, text]) => ({ screen: screenOf(file), classes: classesIn(file, text) }));
  return [...sources].flatMap(([file, text]) => {
    const screen = screenOf(file);
    if (!file.endsWith(".css") || !screen || screen === "shared") return [];
    const usedElsewhere = new Set(uses.flatMap((use) => (use.screen === screen ? [] : use.classes)));
    return selectorsOf(text)
      .filter((selector) => classesOf(selector).every((name) => usedElsewhere.has(name)))
      .map((selector) => `${file}: ${selector}`);
  });
}
