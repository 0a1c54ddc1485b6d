import { EngineError } from "./error.js";

/** Compiles the engine, once for all workers. */
export async function compileEngine() {
  if (typeof WebAssembly === "undefined") {
    throw new EngineError({
      message:
        "Credence needs WebAssembly, which this browser lacks or has turned off. " +
        "Allow it for this page, or use a current Firefox, Chrome, Edge or Safari.",
    });
  }
  const text = atob(ENGINE_WASM);
  const gzipped = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  const wasm = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(wasm).arrayBuffer());
}
