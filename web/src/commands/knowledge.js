// Brings files of beliefs and tiers, and returned questionnaires, into the open project.
/** @import { Belief, ColumnReport, File as EngineFile, Inspection, Knowledge } from "../engine/protocol" */
/** @import { JobOptions } from "../state/job.js" */
/** @import { Notice } from "../state/notices.js" */
import { isolated } from "../base/bidi.js";
import { counted, listed } from "../base/words.js";
import { addFile, call, EngineError } from "../engine/client.js";
import { allKnown } from "../project/aside.js";
import { beliefKey, withBeliefs, withUnseen } from "../project/knowledge.js";
import { keepingNamed, namesAside } from "../project/recipe.js";
import { roleOf } from "../project/roles.js";
import { isArrangedByLayout, tidy } from "../state/arrangement.js";
import { admitted } from "../state/clashes.js";
import { changeData, data, inspect } from "../state/data.js";
import { origin, project } from "../state/history.js";
import { editKnowledge, editsSettled } from "../state/knowledge.js";
import { inform, notice } from "../state/notices.js";
import { tab } from "../state/tabs.js";
import { deselect, experts, hidesExperts, nameOnScreen, names } from "../state/view.js";

/** @typedef {{ text: string, isRefused?: boolean, withdrawn?: Belief[] }} Outcome */

const expertNames = () => experts.value.map(({ name }) => name);

/**
 * Takes each file that can be taken, and tells of them all in one notice.
 * @type {(blobs: File[], options: JobOptions) => Promise<void>}
 */
export async function importKnowledge(blobs, options) {
  /** @type {Outcome[]} */
  const outcomes = [];
  for (const blob of blobs) {
    try {
      outcomes.push(await importFile(addFile(blob, blob.name), options));
    } catch (error) {
      if (blobs.length === 1 || !(error instanceof EngineError) || error.crashed) throw error;
      outcomes.push({
        text: error.message.startsWith(blob.name) ? error.message : `${blob.name}: ${error.message}`,
        isRefused: true,
      });
    }
  }
  const text = outcomes.map(({ text }) => text).join(" ");
  const action = offerToKeep(outcomes.flatMap(({ withdrawn = [] }) => withdrawn));
  if (outcomes.some(({ isRefused }) => isRefused)) notice.value = { ...notice.value, kind: "error", text, action };
  else if (text) inform(text, action);
}

/** A later questionnaire may have asked about other pairs, and then withdraws nothing. @type {(withdrawn: Belief[]) => Notice["action"]} */
function offerToKeep(withdrawn) {
  const from = origin.value;
  const run = () => origin.value === from && takeBeliefs("keeping the earlier answers", "earlier answers", withdrawn);
  return withdrawn.length > 0 ? { label: "Keep the earlier ones too", run } : undefined;
}

/** @type {(file: EngineFile, options: JobOptions) => Promise<Outcome>} */
async function importFile(file, options) {
  if (project.value.blueprint) throw new Error(`${file.name} holds beliefs. Open the table that they are about first.`);
  const found = await inspect(data.value, options);
  const { beliefs: answers } = await call("readAnswers", { file, variables: [], experts: expertNames() }, options);
  const stated =
    answers.length > 0 ? { beliefs: inOurNames(answers, found), tiers: [] } : await read(file, found, options);
  options.signal.throwIfAborted();
  const { beliefs, confounded, selectedBy } = stated;
  const [label, gesture] = [`importing ${file.name}`, Symbol()];
  const kept = keepingNamed(data.value, found, stated);
  if (kept !== data.value) await changeData(label, { data: kept }, options, { gesture });
  // A column that keeps its role needs no tier, and a tier that held only such columns goes with them.
  const tiers = stated.tiers
    .map((members) => members.filter((name) => names.value.includes(name)))
    .filter((members, tier) => members.length > 0 || stated.tiers[tier].length === 0);

  await editsSettled();
  const author = answers.length > 0 ? beliefs[0].expert : undefined;
  const earlier = author ? allKnown(project.value).beliefs.filter(({ expert }) => expert === author) : [];
  const answered = new Set(beliefs.map(beliefKey));
  const withdrawn = earlier.filter((belief) => !answered.has(beliefKey(belief)));
  const taken = await takeBeliefs(label, file.name, beliefs, {
    gesture,
    withdrawn,
    prepare: (known) => ({ ...withUnseen(known, stated), tiers: tiers.length > 0 ? tiers : known.tiers }),
  });
  if (!taken) return { text: notice.value?.text ?? `${file.name} was not taken.`, isRefused: true };
  if (tiers.length > 0 || isArrangedByLayout()) await tidy(label, gesture);

  const parts = [
    (beliefs.length > 0 || (tiers.length === 0 && !confounded && !selectedBy)) && counted(beliefs.length, "belief"),
    confounded && counted(confounded.length, "unmeasured cause"),
    selectedBy && "a selection rule",
    tiers.length > 0 && counted(tiers.length, "tier"),
  ].filter((part) => typeof part === "string");
  const holders = listed([...new Set(taken.clashing.map(({ expert }) => isolated(nameOnScreen(expert))))]);
  const sentences = [
    `Read ${listed(parts)} from ${author && hidesExperts.value ? "a questionnaire" : file.name}.`,
    earlier.length > 0 &&
      `The earlier answers of ${isolated(nameOnScreen(author))} are replaced${withdrawn.length > 0 ? `, with ${withdrawn.length} left out` : ""}.`,
    taken.aside > 0 &&
      `The Data tab lists ${counted(taken.aside, "answer")} kept aside, about columns that are not in use.`,
    holders && `Not all that ${holders} gave as certain can hold: see Clashes to settle.`,
  ];
  return { text: sentences.filter(Boolean).join(" "), withdrawn };
}

/** @type {(file: EngineFile, found: Inspection, options: JobOptions) => Promise<Knowledge>} */
function read(file, found, options) {
  const namesOf = (/** @type {(column: ColumnReport) => unknown} */ fits) =>
    found.columns.filter(fits).map(({ recipe }) => recipe.name ?? "");
  const variables = [...names.value, ...namesOf(({ standIn, displaced }) => standIn || displaced)];
  const roles = namesOf((column) => roleOf(column) && !column.displaced);
  return call("readKnowledge", { file, variables, aside: namesAside(found), roles, experts: expertNames() }, options);
}

/**
 * Answers follow a column that was renamed while the questionnaire was out.
 * @type {(answers: Belief[], found: Inspection) => Belief[]}
 */
function inOurNames(answers, { columns }) {
  const spoken = new Set(answers.flatMap(({ from, to }) => [from, to]));
  const current = new Set(columns.map(({ recipe }) => recipe.name));
  /** @param {string} name */
  function nameOf(name) {
    const renamed = columns.find(({ recipe }) => recipe.source === name)?.recipe.name ?? name;
    return current.has(name) || spoken.has(renamed) ? name : renamed;
  }
  return answers.map((belief) => ({ ...belief, from: nameOf(belief.from), to: nameOf(belief.to) }));
}

/**
 * Adds beliefs as one step. Those about absent columns are kept aside, and rules that clash wait to be settled.
 * Resolves to nothing if the step is refused.
 * @param {string} label
 * @param {string} file where they come from
 * @param {Belief[]} beliefs
 * @param {{ gesture?: symbol, withdrawn?: Belief[], prepare?: (known: Knowledge) => Knowledge }} [step] what else it does
 */
async function takeBeliefs(label, file, beliefs, { gesture, withdrawn = [], prepare = (known) => known } = {}) {
  const isInUse = (/** @type {Belief} */ { from, to }) => names.value.includes(from) && names.value.includes(to);
  const absent = beliefs.filter((belief) => !isInUse(belief));
  const replaced = new Set([...beliefs, ...withdrawn].map(beliefKey));
  const gone = new Set(withdrawn.map(beliefKey));
  /** @type {(known: Knowledge) => Knowledge} */
  const revised = (known) => ({ ...known, beliefs: known.beliefs.filter((belief) => !gone.has(beliefKey(belief))) });
  /** @type {Belief[]} */
  let clashing = [];
  /** @param {Knowledge} known */
  async function edit(known) {
    const outcome = await admitted(prepare(revised(known)), beliefs.filter(isInUse));
    clashing = outcome.clashing;
    return outcome.all;
  }
  function alongside() {
    const { aside, unsettled = [] } = project.value;
    const older = unsettled.filter(({ belief }) => !replaced.has(beliefKey(belief)));
    const waiting = [...older, ...clashing.map((belief) => ({ belief, file }))];
    return { aside: withBeliefs(revised(aside), absent), unsettled: waiting.length > 0 ? waiting : undefined };
  }
  if (!(await editKnowledge(label, edit, { gesture, alongside, preface: `${file} was not taken. ` }))) return undefined;
  if (clashing.length > 0) {
    tab.value = "network";
    deselect();
  }
  return { clashing, aside: absent.length };
}
