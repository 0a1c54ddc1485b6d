import { join, resolve } from "node:path";
import { build } from "esbuild";
import { OLDEST } from "./compat/browsers.js";
import { loweredStyles } from "./compat/lower.js";
import { GO_ROOT } from "./go.js";
import { VERSION } from "./version.js";

/** Every source file that has left code in a bundle, those of embedded scripts included. @type {Set<string>} */
export const bundledFiles = new Set();

/**
 * Bundles to a classic script, since a page on file:// cannot load modules.
 * @param {import("esbuild").BuildOptions} options
 */
export async function bundle(options) {
  const result = await build({
    bundle: true,
    format: "iife",
    target: Object.entries(OLDEST).map(([name, version]) => name + version),
    minify: true,
    metafile: true,
    jsx: "automatic",
    jsxImportSource: "preact",
    alias: { "go-runtime": join(GO_ROOT, "lib/wasm/wasm_exec.js") },
    define: { VERSION: JSON.stringify(VERSION) },
    plugins: [
      { name: "script", setup: importScriptsAsText },
      { name: "styles", setup: lowerStyles },
    ],
    ...options,
  });
  for (const { inputs } of Object.values(result.metafile?.outputs ?? {})) {
    for (const [path, { bytesInOutput }] of Object.entries(inputs)) {
      if (bytesInOutput > 0) bundledFiles.add(resolve(path));
    }
  }
  return result;
}

/**
 * Makes `import source from "./x.js?worker"`, or `?script`, give the bundle of x.js as a string.
 * @param {import("esbuild").PluginBuild} plugin
 */
function importScriptsAsText(plugin) {
  plugin.onResolve({ filter: /\?(worker|script)$/ }, ({ path, resolveDir }) => ({
    path: resolve(resolveDir, path.replace(/\?(worker|script)$/, "")),
    namespace: "script",
  }));
  plugin.onLoad({ filter: /./, namespace: "script" }, async ({ path }) => {
    const { outputFiles } = await bundle({ entryPoints: [path], write: false });
    return { contents: outputFiles?.[0].text, loader: "text" };
  });
}

/** Esbuild alone would leave light-dark() as it is. @param {import("esbuild").PluginBuild} plugin */
function lowerStyles(plugin) {
  plugin.onLoad({ filter: /\.css$/ }, ({ path }) => ({ contents: loweredStyles(path), loader: "css" }));
}
