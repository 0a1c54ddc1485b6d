// Starts the engine from the module in the first message. Go answers all later ones (see wasm/).
import "go-runtime";

/** @param {unknown} cause */
const crash = (cause) => postMessage({ type: "crash", body: String(cause) });

/** @param {WebAssembly.Module} module */
async function start(module) {
  const go = new Go();
  // Go exits only on a fault that it cannot recover from, and in practice that is a full heap.
  go.exit = (code) => crash(`exit code ${code}, probably out of memory`);
  await go.run(await WebAssembly.instantiate(module, go.importObject));
}

addEventListener("message", (event) => start(event.data).catch(crash), { once: true });
