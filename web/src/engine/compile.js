import { fromBase116 } from "./base116.js";

/** Compiles the engine, once for all workers. */
export async function compileEngine() {
  const wasm = new Blob([fromBase116(ENGINE_WASM)]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(wasm).arrayBuffer());
}
