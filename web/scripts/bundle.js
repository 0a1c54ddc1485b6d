import { execFileSync, spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { ROOT } from "./paths.js";

const goRoot = execFileSync("go", ["env", "GOROOT"], { cwd: ROOT, encoding: "utf8" }).trim();
const commit = spawnSync("git", ["describe", "--tags", "--always", "--dirty"], { cwd: ROOT, encoding: "utf8" });

/**
 * Bundles to a classic script, since a page on file:// cannot load modules.
 * @param {import("esbuild").BuildOptions} options
 */
export function bundle(options) {
  return build({
    bundle: true,
    format: "iife",
    target: "es2022",
    minify: true,
    jsx: "automatic",
    jsxImportSource: "preact",
    alias: { "go-runtime": join(goRoot, "lib/wasm/wasm_exec.js") },
    define: { VERSION: JSON.stringify(commit.stdout?.trim() || "unversioned") },
    plugins: [{ name: "worker", setup: importWorkersAsText }],
    ...options,
  });
}

/**
 * Makes `import source from "./x.js?worker"` give the bundle of x.js as a string.
 * @param {import("esbuild").PluginBuild} plugin
 */
function importWorkersAsText(plugin) {
  plugin.onResolve({ filter: /\?worker$/ }, ({ path, resolveDir }) => ({
    path: resolve(resolveDir, path.replace(/\?worker$/, "")),
    namespace: "worker",
  }));
  plugin.onLoad({ filter: /./, namespace: "worker" }, async ({ path }) => {
    const { outputFiles } = await bundle({ entryPoints: [path], write: false });
    return { contents: outputFiles?.[0].text, loader: "text" };
  });
}
