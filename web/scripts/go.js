import { execFileSync } from "node:child_process";
import { ROOT } from "./paths.js";

/**
 * Runs the Go tool with WebAssembly as its target, and returns what it prints.
 * @param {string[]} args
 */
export function go(...args) {
  const env = { ...process.env, GOOS: "js", GOARCH: "wasm" };
  return execFileSync("go", args, { cwd: ROOT, env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();
}

export const GO_ROOT = go("env", "GOROOT");
