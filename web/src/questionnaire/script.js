// Runs inside a saved questionnaire: it unfolds the questions, keeps the answers and saves them.
/** @import { Arc } from "../engine/protocol" */
/** @import { Answers } from "./answers.js" */
import { counted } from "../base/words.js";
import { downloadFile } from "../files/download.js";
import { beliefRows, beliefsText, isInstantLoop } from "./answers.js";

const [form] = document.forms;
const status = /** @type {HTMLOutputElement} */ (form.querySelector("output"));
const storageKey = `credence-questionnaire-${form.dataset.id}`;
/** @type {Arc[]} */
const pairs = JSON.parse(form.dataset.pairs ?? "");
const lags = Number(form.dataset.lags);

/** Leaves out what is folded away. */
const answers = () => /** @type {Answers} */ (Object.fromEntries(new FormData(form)));

/** Some phones give a local file no storage. The tab's history then carries the answers over a reload. */
function remember() {
  try {
    localStorage.setItem(storageKey, JSON.stringify(answers()));
  } catch {
    history.replaceState(answers(), "");
  }
}

/** @returns {Answers} */
function remembered() {
  try {
    return history.state ?? JSON.parse(localStorage.getItem(storageKey) ?? "{}");
  } catch {
    return {};
  }
}

/** Shows what follows from each first answer, and counts the questions that are done. */
function unfold() {
  const effects = answers();
  for (const part of form.querySelectorAll("fieldset")) {
    const { after, when } = part.dataset;
    if (after) part.hidden = part.disabled = !when?.split(" ").includes(effects[after] ?? "");
  }
  for (const index of pairs.keys()) {
    const atOnce = /** @type {HTMLInputElement | null} */ (form.querySelector(`[name="${index}.reverse.lag"]`));
    atOnce?.setCustomValidity(isInstantLoop(answers(), index) ? "In a loop, at least one effect must come later." : "");
  }
  const passed = pairs.filter((_, index) => effects[`${index}.effect`] === "unknown");
  status.value = `${beliefRows(pairs, answers(), lags).length + passed.length} of ${pairs.length} answered`;
}

function save() {
  const given = answers();
  const rows = beliefRows(pairs, given, lags);
  if (rows.length === 0) {
    status.value = "There is nothing to save yet. Answer a question that you know about.";
    return;
  }
  const name = `beliefs-${given.author?.trim().replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")}.csv`;
  // Without the byte order mark, Excel garbles accents.
  downloadFile(new File(["\ufeff", beliefsText(rows.flat(), lags)], name, { type: "text/csv" }));
  status.value = `Saved ${counted(rows.length, "answer")} in ${name}. Send that file back to whoever asked you.`;
}

for (const [name, value = ""] of Object.entries(remembered())) {
  const field = /** @type {RadioNodeList | HTMLInputElement | null} */ (form.elements.namedItem(name));
  if (field) field.value = value;
}
unfold();

form.addEventListener("input", () => {
  unfold();
  remember();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  save();
});
form.querySelector("[data-clear]")?.addEventListener("click", () => {
  if (!confirm("Clear your name and all your answers?")) return;
  form.reset();
  form.dispatchEvent(new Event("input"));
});
