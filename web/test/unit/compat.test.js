import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/paths.js";
import { scratchFolder } from "../support/hosts.js";

const FILES = {
  "tsconfig.json": JSON.stringify({ compilerOptions: { allowJs: true, lib: ["esnext", "dom"], jsx: "preserve" } }),
  "old.js": "Promise.any([]); [1].toSorted(); ({ union() {} }).union(); new Blob().text(); structuredClone(1);",
  "new.jsx": `AbortSignal.any([]); Object.groupBy([], String); Promise.withResolvers(); new Set().union(new Set());
    [].values().map(String); new Intl.Segmenter(); document.body.showPopover(); document.body.ariaLabel;
    requestIdleCallback(String); <div popover />;`,
  "old.css": "a { color: light-dark(red, blue); user-select: none; b { inset: 0 } }",
  "new.css": "a:has(b) { grid-template-rows: subgrid; color: color-mix(in srgb, var(--a), red) } @scope (a) {}",
};

test("the check names each feature that an old browser lacks and lowering does not mend, and no other", async (t) => {
  const folder = await scratchFolder(t);
  for (const [name, text] of Object.entries(FILES)) await writeFile(join(folder, name), text);
  const { status, stderr } = spawnSync(process.execPath, [join(ROOT, "web/scripts/compat/check.js"), folder]);
  assert.equal(status, 1);
  assert.doesNotMatch(String(stderr), /old\.(js|css)/);
  assert.deepEqual(String(stderr).match(/[^.]+(?= is not in)/g), [
    ...["any_static", "groupBy", "withResolvers", "union", "map", "Segmenter", "showPopover", "ariaLabel"],
    ...["requestIdleCallback", "popover", "has", "subgrid", "color-mix", "scope"],
  ]);
});
