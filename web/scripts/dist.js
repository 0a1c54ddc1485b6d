// Inlines the built page into one file, dist/credence.html, and writes an installable copy to dist/site.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { OUT } from "./paths.js";
import { writeSite } from "./site.js";

const MAX_BYTES = 6_000_000;

/**
 * The hash of each inlined text, by which the content security policy allows it.
 * @type {Record<"script" | "style", string[]>}
 */
const hashes = { script: [], style: [] };

/**
 * @param {"script" | "style"} tag
 * @param {string} path
 */
function inline(tag, path) {
  const text = readFileSync(join(OUT, path), "utf8"); // esbuild escapes closing tags, and base 116 has no “<”
  hashes[tag].push(`'sha256-${createHash("sha256").update(text).digest("base64")}'`);
  return `<${tag}>${text}</${tag}>`;
}

const page = readFileSync(join(OUT, "index.html"), "utf8")
  .replace(/<div id="unbuilt">.*?<\/div>/s, "")
  .replace(/<link rel="stylesheet" href="(.+?)">|<script src="(.+?)"><\/script>/g, (_, style, script) =>
    style ? inline("style", style) : inline("script", script),
  )
  .replace("script-src 'self'", `script-src ${hashes.script.join(" ")}`)
  .replace("style-src 'self'", `style-src ${hashes.style.join(" ")}`);

const bytes = Buffer.byteLength(page);
if (bytes > MAX_BYTES) throw new Error(`credence.html would take ${bytes} bytes, and the limit is ${MAX_BYTES}.`);

const target = join(OUT, "dist/credence.html");
mkdirSync(join(OUT, "dist"), { recursive: true });
writeFileSync(target, page);
console.log(`${target}: ${(bytes / 1e6).toFixed(2)} MB`);

const site = join(OUT, "dist/site");
await writeSite(page, site);
console.log(site);
