import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/paths.js";
import { forbiddenImports, importCycles, leakingSelectors } from "../support/layers.js";

const folder = join(ROOT, "web/src");
const sources = new Map(
  readdirSync(folder, { recursive: true })
    .filter((file) => /\.(jsx?|css)$/.test(file))
    .map((file) => [file.replaceAll(sep, "/"), readFileSync(join(folder, file), "utf8")]),
);

/** The page's sources, with a line added to one file. */
const withLine = (file, line) => new Map(sources).set(file, `${sources.get(file) ?? ""}\n${line}\n`);

test("each folder imports only what its layer allows", () => assert.deepEqual(forbiddenImports(sources), []));

test("no imports form a cycle", () => assert.deepEqual(importCycles(sources), []));

test("a screen's styles apply to that screen alone", () => assert.deepEqual(leakingSelectors(sources), []));

test("a forbidden import is found, however it is written", () => {
  for (const [file, line, imported] of [
    ["files/store.js", 'import {\n  project,\n} from "../state/history.js";', "state/history.js"],
    ["files/store.js", '/** @import { JobOptions } from "../state/job.js" */', "state/job.js"],
    ["project/project.js", '/** @type {import("../canvas/types.js").Tone} */', "canvas/types.js"],
    ["state/lab.js", 'export { openFiles } from "../commands/open.js";', "commands/open.js"],
    ["canvas/Card.jsx", 'import { call } from "../engine/client.js";', "engine/client.js"],
    ["screens/lab/LabScreen.jsx", 'import "../network/network.css";', "screens/network/network.css"],
    ["screens/lab/LabScreen.jsx", 'import { App } from "../App.jsx";', "screens/App.jsx"],
    ["screens/shared/edges.js", 'import { MARKS } from "../network/truthEdges.js";', "screens/network/truthEdges.js"],
  ]) {
    assert.deepEqual(forbiddenImports(withLine(file, line)), [`${file} imports ${imported}`]);
  }
  assert.deepEqual(forbiddenImports(withLine("misc/a.js", "")), ["misc/a.js is in no layer"]);
});

test("a cycle is found", () => {
  const cycles = importCycles(withLine("engine/error.js", 'import {\n  Pool,\n} from "./pool.js";'));
  assert.match(cycles.join("\n"), /engine\/error\.js → engine\/pool\.js/);
});

test("a class borrowed from another screen is found, and so is a rule that reaches other screens", () => {
  const borrowed = leakingSelectors(withLine("screens/lab/LabScreen.jsx", '<p class="hint outdated" />;'));
  assert.deepEqual(borrowed, ["screens/network/network.css: .outdated"]);
  const reaching = leakingSelectors(
    withLine("screens/data/data.css", ".cut, .inspector { p { margin: 0 } } h2 { top: 0 }"),
  );
  assert.deepEqual(reaching, ["screens/data/data.css: .inspector p", "screens/data/data.css: h2"]);
});
