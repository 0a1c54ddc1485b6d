// Runs before the page's other scripts, which an old browser could not even parse, and stops them with a message.

/** Safari 16.4 brought the first of these, and Chrome 110 and Firefox 115 the second. */
const isRecent = "DecompressionStream" in window && "toSorted" in Array.prototype;

/** @param {string} reason */
function refuse(reason) {
  document.body.innerHTML = `<main class="empty-state"><h1>Credence cannot run here</h1><p>${reason}</p></main>`;
  window.stop();
}

if (!isRecent) {
  refuse(`This browser is too old. Credence needs ${OLDEST_BROWSERS}, or a later one.`);
} else if (!("WebAssembly" in window)) {
  refuse(
    "Credence needs WebAssembly, which this browser has turned off. Allow it for this page, or use another browser.",
  );
}
