import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

const onPath = NAMES.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));

/** The CHROMIUM setting, or else a browser on PATH. Undefined leaves the choice to Playwright's own install. */
export const chromiumPath = process.env.CHROMIUM || onPath.find((path) => existsSync(path));
