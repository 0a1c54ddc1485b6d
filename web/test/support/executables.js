import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const folders = (process.env.PATH ?? "").split(delimiter);
/** @type {(...names: string[]) => string | undefined} */
const onPath = (...names) => names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);

/**
 * The CHROMIUM setting, or else a browser on PATH. The headless shell comes first, since it opens a page with half the
 * work. Undefined leaves the choice to Playwright's own install.
 */
export const chromiumPath =
  process.env.CHROMIUM ||
  onPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome");

/** The FIREFOX setting, or else a Firefox on PATH, if there is one. */
export const firefoxPath = process.env.FIREFOX || onPath("firefox-esr", "firefox");

/** WebKitGTK's driver and the virtual display that it needs, if they are on PATH. */
export const [webKitDriverPath, xvfbPath] = [onPath("WebKitWebDriver"), onPath("Xvfb")];
