import { execFileSync } from "node:child_process";
import { ROOT } from "./paths.js";

/** @type {(args: string[], target?: Record<string, string>) => string} */
function run(args, target) {
  const env = { ...process.env, ...target };
  return execFileSync("go", args, { cwd: ROOT, env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();
}

/**
 * Runs the Go tool with WebAssembly as its target, and returns what it prints.
 * @param {string[]} args
 */
export const go = (...args) => run(args, { GOOS: "js", GOARCH: "wasm" });

/**
 * Makes a WebAssembly file from Go faster, in place.
 * @param {string} binary
 */
export const reloop = (binary) => run(["run", "./engine/internal/reloop", binary]);

export const GO_ROOT = go("env", "GOROOT");
