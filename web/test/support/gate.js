// Holds calls to the engine back.

/**
 * Runs in the page, so that a test can act during a job however quick the machine. Calls of the method `gate.method`
 * wait until they are told to stop, and then reach the engine with the stop on their heels.
 */
export function installGate() {
  const post = Worker.prototype.postMessage;
  const gate = { method: undefined, waiting: new Map(), busy: new Set() };
  Worker.prototype.postMessage = function (message) {
    if (message.type === "call") {
      gate.busy.add(this);
      this.addEventListener("message", ({ data }) => data.type === "progress" || gate.busy.delete(this));
      if (message.method === gate.method) return gate.waiting.set(this, message);
    }
    if (gate.waiting.has(this)) post.call(this, gate.waiting.get(this));
    gate.waiting.delete(this);
    post.call(this, message);
  };
  globalThis.gate = gate;
}

/** Does `start`, and returns with a call of `method` under way. Later calls pass. */
export async function during(page, method, start) {
  await page.evaluate((method) => Object.assign(gate, { method }), method);
  await start();
  await page.waitForFunction(() => gate.waiting.size > 0);
  await page.evaluate(() => Object.assign(gate, { method: undefined }));
}
