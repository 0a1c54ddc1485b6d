import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { OUT } from "./paths.js";

const PAGE_FILES = new Map([
  ["index.html", "text/html"],
  ["build/app.css", "text/css"],
  ["build/app.js", "text/javascript"],
  ["build/engine.js", "text/javascript"],
]);

/**
 * Serves the page's files, and no others, to this machine alone.
 * @param {{ port?: number, base?: string }} options port 0 takes any free one; base starts and ends with a slash
 */
export async function servePage({ port = 0, base = "/" }) {
  const server = createServer(async ({ url = "" }, response) => {
    const [path] = url.split("?");
    const file = path.slice(base.length) || "index.html";
    const type = path.startsWith(base) && PAGE_FILES.get(file);
    const content = type && (await readFile(join(OUT, file)).catch(() => undefined));
    if (content) response.writeHead(200, { "Content-Type": `${type}; charset=utf-8` }).end(content);
    else response.writeHead(404).end("Not found");
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${address.port}${base}` };
}
