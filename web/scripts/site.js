import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { ROOT } from "./paths.js";

const SOURCE = join(ROOT, "web/site");
const ASSETS = ["manifest.json", "icon-192.png", "icon-512.png"];
const LINKS = '<link rel="manifest" href="manifest.json"><link rel="apple-touch-icon" href="icon-192.png">';

/** @param {string | Buffer} content */
const integrity = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/**
 * Fills a folder with the one-file page and what it takes to install it and to reload it offline.
 * @param {string} page
 * @param {string} folder
 */
export async function writeSite(page, folder) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const installable = page
    .replace("img-src", "img-src 'self'")
    .replace("worker-src", "manifest-src 'self'; worker-src 'self'")
    .replace("</title>", `</title>${LINKS}`);
  writeFileSync(join(folder, "index.html"), installable);
  for (const name of ASSETS) copyFileSync(join(SOURCE, name), join(folder, name));

  const files = ["index.html", ...ASSETS].map((name) => [name, integrity(readFileSync(join(folder, name)))]);
  await bundle({
    entryPoints: [join(SOURCE, "service-worker.js")],
    outdir: folder,
    define: { FILES: JSON.stringify(files), BUILD: JSON.stringify(integrity(files.join())) },
  });
}
