// Builds what index.html loads: gate.js, engine.js, app.js, app.css and licences.js, all in build/.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { toBase116 } from "../src/engine/base116.js";
import { bundle, bundledFiles } from "./bundle.js";
import { OLDEST_IN_WORDS } from "./compat/browsers.js";
import { go, reloop } from "./go.js";
import { gatherLicences } from "./licences.js";
import { OUT, ROOT } from "./paths.js";

const folder = join(OUT, "build");

/** Writes engine.js. Compressing is slow, so its first line says what it holds, which is not packed twice. */
function buildEngine() {
  const [linked, binary] = [join(folder, "linked.wasm"), join(folder, "engine.wasm")];
  go("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", linked, "./wasm");
  if (process.env.RELOOP === "off") copyFileSync(linked, binary);
  else reloop(linked, binary);
  const wasm = readFileSync(binary);
  const script = join(folder, "engine.js");
  const stamp = `// gzip, base 116, sha256 ${createHash("sha256").update(wasm).digest("hex")}\n`;
  if (existsSync(script) && readFileSync(script, "utf8").startsWith(stamp)) return;
  const packed = gzipSync(wasm, { level: 9 });
  writeFileSync(script, `${stamp}const ENGINE_WASM = "${toBase116(packed)}";\n`);
}

mkdirSync(folder, { recursive: true });
if (relative(ROOT, OUT)) copyFileSync(join(ROOT, "index.html"), join(OUT, "index.html"));
buildEngine();
await bundle({
  entryPoints: { app: join(ROOT, "web/src/main.jsx") },
  outdir: folder,
  banner: { css: "#unbuilt{display:none}" }, // hides index.html's notice that the page is not built yet
});
await bundle({
  entryPoints: [join(ROOT, "web/src/gate.js")],
  outdir: folder,
  target: "es2015",
  supported: { arrow: false, "template-literal": false }, // for Internet Explorer
  define: { OLDEST_BROWSERS: JSON.stringify(OLDEST_IN_WORDS) },
});
await bundle({
  stdin: { contents: `globalThis.LICENCES = ${JSON.stringify(gatherLicences(bundledFiles))};` },
  outfile: join(folder, "licences.js"),
});
