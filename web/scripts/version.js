import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths.js";

const { version } = JSON.parse(readFileSync(join(ROOT, "web/package.json"), "utf8"));

// Without --git-dir, a source archive unpacked inside another repository would report that one's commit.
const git = spawnSync("git", ["--git-dir=.git", "describe", "--always", "--dirty", "--exclude=*"], {
  cwd: ROOT,
  encoding: "utf8",
});

/** The release, followed by the commit where git knows it. @type {string} */
export const VERSION = git.status === 0 ? `${version}+${git.stdout.trim()}` : version;
