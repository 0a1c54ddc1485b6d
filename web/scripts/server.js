import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { OUT } from "./paths.js";

const PAGE_FILES = [
  "index.html",
  "build/app.css",
  "build/app.js",
  "build/engine.js",
  "build/gate.js",
  "build/licences.js",
];

const TYPES = new Map([
  [".html", "text/html; charset=utf-8"],
  [".css", "text/css; charset=utf-8"],
  [".js", "text/javascript; charset=utf-8"],
  [".json", "application/json"],
  [".png", "image/png"],
]);

/**
 * Serves the named files of a folder, and no others, to this machine alone.
 * @param {{ port?: number, base?: string, folder?: string, files?: string[] }} options port 0 takes any free one; base
 *   starts and ends with a slash
 */
export async function servePage({ port = 0, base = "/", folder = OUT, files = PAGE_FILES }) {
  const server = createServer(async ({ url = "" }, response) => {
    const [path] = url.split("?");
    const file = path.slice(base.length) || "index.html";
    const type = path.startsWith(base) && files.includes(file) && TYPES.get(extname(file));
    const content = type && (await readFile(join(folder, file)).catch(() => undefined));
    if (content) response.writeHead(200, { "Content-Type": type }).end(content);
    else response.writeHead(404).end("Not found");
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${address.port}${base}` };
}
