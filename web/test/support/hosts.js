import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { OUT } from "../../scripts/paths.js";
import { servePage } from "../../scripts/server.js";

/** An empty folder that lasts as long as the test. */
export async function scratchFolder(t) {
  const folder = await mkdtemp(join(tmpdir(), "credence "));
  t.after(() => rm(folder, { recursive: true }));
  return folder;
}

/** Runs servePage until `stop` is called or the test ends. */
export async function serve(t, options = {}) {
  const { server, url } = await servePage(options);
  const stop = () => server.close().closeAllConnections();
  t.after(stop);
  return { server, url, stop };
}

/** Hosts the installable folder under a sub-path. */
export const serveSite = async (t, folder = join(OUT, "dist/site")) =>
  serve(t, { base: "/courses/networks/", folder, files: await readdir(folder) });
