import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** The top of the repository. */
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The folder that holds index.html, build/ and dist/: the OUT setting, or else the top. */
export const OUT = resolve(ROOT, process.env.OUT ?? "");
