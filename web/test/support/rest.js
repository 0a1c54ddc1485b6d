// Tells when the page has nothing left to do. Both functions run in the page.

/** Counts, in `answersDue`, the answers that each worker still owes. A second call changes nothing. */
export function watchWorkers() {
  if (globalThis.answersDue) return;
  const due = new Map();
  const { postMessage, terminate } = Worker.prototype;
  function onAnswer({ data }) {
    if (due.has(this) && !["progress", "read"].includes(data.type)) due.set(this, due.get(this) - 1);
  }
  Worker.prototype.postMessage = function (message, ...rest) {
    if (!["stop", "slice"].includes(message.type)) due.set(this, (due.get(this) ?? 0) + 1);
    this.addEventListener("message", onAnswer);
    postMessage.call(this, message, ...rest);
  };
  Worker.prototype.terminate = function () {
    due.delete(this);
    terminate.call(this);
  };
  globalThis.answersDue = due;
}

/** Whether no job runs, no worker owes an answer and no card moves, over the frames that rendering and its effects take. */
export async function isAtRest() {
  const places = () =>
    JSON.stringify([...document.querySelectorAll("[data-node]")].map((card) => card.getBoundingClientRect()));
  let before;
  for (let frame = 0; frame < 3; frame++) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    if (document.querySelector(".progress") || [...answersDue.values()].some((count) => count > 0)) return false;
    before ??= places();
  }
  return places() === before;
}
