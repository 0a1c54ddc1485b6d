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
 * Writes a faster copy of a WebAssembly file from Go, or warns and writes a plain copy.
 * @type {(from: string, to: string) => void}
 */
export const reloop = (from, to) => run(["run", "./engine/tools/reloop", from, to]);

export const GO_ROOT = go("env", "GOROOT");
