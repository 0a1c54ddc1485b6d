/** Compiles the engine, once for all workers. */
export async function compileEngine() {
  const text = atob(ENGINE_WASM);
  const gzipped = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  const wasm = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(wasm).arrayBuffer());
}
