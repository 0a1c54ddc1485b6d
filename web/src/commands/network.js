// What can be done with an opened network file.
/** @import { NetworkFile, File as EngineFile } from "../engine/protocol" */
/** @import { JobOptions } from "../state/job.js" */
/** @import { Tab } from "../state/tabs.js" */

import { batch, signal } from "@preact/signals";
import { counted } from "../base/words.js";
import { addFile, call } from "../engine/client.js";
import { downloadFile } from "../files/download.js";
import { networkText } from "../files/network.js";
import { cardSize } from "../layout/cards.js";
import { makeRoom } from "../layout/spread.js";
import { withBeliefs, withUnseen } from "../project/knowledge.js";
import { newProject, variableNames } from "../project/project.js";
import { namesAside } from "../project/recipe.js";
import { hasTable, project } from "../state/history.js";
import { editKnowledge } from "../state/knowledge.js";
import { labView, loadCatalogue } from "../state/lab.js";
import { setup } from "../state/labDesign.js";
import { dismiss, inform } from "../state/notices.js";
import { tab } from "../state/tabs.js";
import { layer, names } from "../state/view.js";
import { openNetwork } from "./lab.js";
import { showProject } from "./project.js";

/** @typedef {NetworkFile & { file: EngineFile, isForBeliefs: boolean }} Opened */
/** @typedef {{ strength: number, forbid?: boolean }} Stance what to make of each arc */
/** @typedef {{ rows: number, seed: number }} Sampling */

const CANVAS_ASPECT = 1.4;

/** The network that waits for the user to say what it is for. */
export const pendingNetwork = signal(/** @type {Opened | undefined} */ (undefined));

/** @type {(file: EngineFile, isForBeliefs: boolean, options: JobOptions) => Promise<void>} */
export async function readNetworkFile(file, isForBeliefs, options) {
  const found = await call("readNetwork", { ...file, columns: names.value }, options);
  options.signal.throwIfAborted();
  dismiss();
  pendingNetwork.value = { ...found, file, isForBeliefs };
}

/** @param {Opened} opened */
export const stemOf = ({ file }) => file.name.replace(/\.[^.]*$/, "");

/** The file's own layout if it is complete, loosened if our cards would overlap in it. @param {Opened} opened */
export function positionsOf({ format, positions, variables }) {
  if (format === "blueprint") return project.value.positions;
  if (positions.length < variables.length) return new Map();
  const cards = positions.map(({ variable: name, x, y }) => ({ name, x, y, ...cardSize(name) }));
  const isCrowded = cards.some((a) =>
    cards.some((b) => a !== b && Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < a.height),
  );
  return new Map((isCrowded ? makeRoom(cards, CANVAS_ASPECT) : cards).map(({ name, x, y }) => [name, { x, y }]));
}

/**
 * Starts a project whose table is a sample of the network.
 * @type {(opened: Opened, sampling: Sampling, shown: Tab, options: JobOptions) => Promise<void>}
 */
export async function startFromNetwork(opened, sampling, shown, options) {
  const network = await networkText(opened.file);
  const { text } = await call("sample", { network: opened.file, ...sampling }, options);
  // States are what the network says: never binned, merged, or taken for missing cells.
  const asWritten = { kind: /** @type {const} */ ("category"), include: true, keepSpellings: true, missingMarks: [] };
  const columns = opened.variables.map(({ name }) => ({ source: name, ...asWritten }));
  const file = addFile(new Blob([text]), `${stemOf(opened)}.csv`);
  const data = {
    file,
    recipe: { header: true, separator: ",", secondHeader: false, tidy: false, condense: false, columns },
  };
  const work = newProject(data, await call("describe", data, options));
  const present = new Set(variableNames(work));
  const truth = opened.arcs.filter(({ from, to }) => present.has(from) && present.has(to));
  const credit = `The table is ${counted(sampling.rows, "row")} drawn from ${network.name} with seed ${sampling.seed}.`;
  const parts = { title: network.name, credit, truth, network, positions: positionsOf(opened) };
  options.signal.throwIfAborted();
  batch(() => {
    showProject({ ...work, ...parts, prefersLearned: shown !== "whatif", lab: project.value.lab }, network.name);
    tab.value = shown;
  });
}

/** @type {(opened: Opened, sampling: Sampling, options: JobOptions) => Promise<void>} */
export async function saveSample(opened, sampling, options) {
  const { text } = await call("sample", { network: opened.file, ...sampling }, options);
  options.signal.throwIfAborted();
  downloadFile(new File(["\ufeff", text], `${stemOf(opened)}-sample.csv`));
}

/** Makes the network the truth of the user's own experiment. @param {Opened} opened */
export async function takeToLab(opened) {
  if (!setup.value) await loadCatalogue();
  const before = project.value.lab;
  if (setup.value) await openNetwork(setup.value, opened.file);
  if (project.value.lab === before) return;
  labView.value = "design";
  tab.value = "lab";
}

/**
 * The network's arcs as beliefs. The file counts as one more expert, so that it has its own trust.
 * @type {(opened: Opened, stance: Stance) => ReturnType<typeof call<"networkBeliefs">>}
 */
export async function beliefsIn({ file }, stance) {
  const aside = hasTable.value ? namesAside(await call("inspect", project.value.data)) : [];
  const variables = hasTable.value ? names.value : [];
  return call("networkBeliefs", { network: file, variables, aside, expert: file.name, ...stance });
}

/** @type {(opened: Opened, stance: Stance) => Promise<void>} */
export async function addNetworkBeliefs(opened, stance) {
  const { beliefs, confounded, selectedBy } = await beliefsIn(opened, stance);
  if (
    !(await editKnowledge(`importing ${opened.file.name}`, (known) =>
      withUnseen(withBeliefs(known, beliefs), { confounded, selectedBy }),
    ))
  )
    return;
  tab.value = "network";
  layer.value = "compare";
  const causes = confounded ? ` and ${counted(confounded.length, "unmeasured cause")}` : "";
  const selection = selectedBy ? ` The rows were selected by ${selectedBy.join(", ")}.` : "";
  inform(`Read ${counted(beliefs.length, "belief")}${causes} from ${opened.file.name}.${selection}`);
}
