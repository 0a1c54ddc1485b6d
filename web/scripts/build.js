// Builds what index.html loads: build/engine.js, build/app.js and build/app.css.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { bundle } from "./bundle.js";
import { OUT, ROOT } from "./paths.js";

const folder = join(OUT, "build");

function buildEngine() {
  const binary = join(folder, "engine.wasm");
  execFileSync("go", ["build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", binary, "./wasm"], {
    cwd: ROOT,
    env: { ...process.env, GOOS: "js", GOARCH: "wasm" },
    stdio: "inherit",
  });
  const wasm = readFileSync(binary);
  const script = join(folder, "engine.js");
  const stamp = `// sha256 ${createHash("sha256").update(wasm).digest("hex")}\n`;
  if (existsSync(script) && readFileSync(script, "utf8").startsWith(stamp)) return;
  writeFileSync(script, `${stamp}const ENGINE_WASM = "${gzipSync(wasm, { level: 9 }).toString("base64")}";\n`);
}

mkdirSync(folder, { recursive: true });
if (relative(ROOT, OUT)) copyFileSync(join(ROOT, "index.html"), join(OUT, "index.html"));
buildEngine();
await bundle({
  entryPoints: { app: join(ROOT, "web/src/main.jsx") },
  outdir: folder,
  banner: { css: "#unbuilt{display:none}" },
});
