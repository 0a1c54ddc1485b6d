// Has Playwright install its browser, unless this machine has one.
import { execSync } from "node:child_process";
import { chromiumPath } from "./executables.js";

if (!chromiumPath) {
  execSync("npx playwright-core install --only-shell chromium", {
    cwd: new URL("../..", import.meta.url),
    stdio: "inherit",
  });
}
